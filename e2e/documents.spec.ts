import sharp from "sharp";
import { fromMenu, inspect, openWorkspace, phone, signUp } from "./support/screens";
import { expect, test } from "./support/servers";

const address = { street: "Bischofsweg 32", postcode: "01099", city: "Dresden" };
const lines = [{ description: "Beratung", quantity: 3, unit: "day", price: 800 }];
const drawing = `<svg xmlns="http://www.w3.org/2000/svg" width="600" height="200">
  <circle cx="100" cy="100" r="90" fill="#1f6f5c"/><path d="M230 60h370v30H230zM230 115h250v30H230z"/></svg>`;

test("a logo is uploaded, printed on what is downloaded, removed and brought back", async ({
  page,
  bare,
}) => {
  await signUp(page, bare);
  const { origin, pathname } = new URL(page.url());
  const home = pathname.split("/").slice(0, 3).join("/");
  async function act(action, input) {
    const url = `${origin}/api${home}/actions/${action}`;
    const reply = await (await page.request.post(url, { data: { input }, headers: { origin } })).json();
    expect(reply.problems).toBeUndefined();
    return reply.data;
  }
  const contact = { email: "mara@example.com", phone: "0351 123456", vatId: "DE123456788" };
  await act("company.update", { name: "Mara Lindner", legalForm: "freelancer", ...address, ...contact });
  const account = { iban: "DE89370400440532013000", representatives: "Mara Lindner" };
  await act("invoice.update_settings", { smallBusiness: false, ...account });
  await act("client.create", { name: "Acme GmbH", email: "acme@example.com", ...address });

  await openWorkspace(page, `${origin}${home}/invoices/settings`);
  const [field, logo] = [
    page.getByRole("group", { name: "Logo" }),
    page.getByRole("img", { name: / logo$/i }),
  ];
  const upload = (buffer) =>
    field.getByLabel("Upload a logo").setInputFiles({ name: "logo.png", mimeType: "image/png", buffer });
  await upload(Buffer.from(drawing));
  await expect(field.getByRole("alert")).toContainText("neither a PNG nor a JPEG");
  await inspect(page, "refused");
  await upload(await sharp(Buffer.from(drawing)).png().toBuffer());
  await expect(logo).toHaveJSProperty("naturalWidth", 600);
  await inspect(page, "uploaded");

  const { id: invoice } = await act("invoice.create", { client: "Acme", lines });
  const { id: offer } = await act("offer.create", { client: "Acme", lines });
  async function download(action, input, type, fileName) {
    const response = await page.request.get((await act(action, input)).url);
    expect(response.headers()).toMatchObject({
      "content-type": type,
      "content-disposition": expect.stringMatching(fileName),
    });
    return (await response.body()).toString("latin1");
  }
  const pdf = "application/pdf";
  expect(await download("offer.get_document", { offer }, pdf, /Angebot-/)).toContain("/Width 600");
  expect(await download("invoice.get_document", { invoice }, pdf, /Entwurf/)).not.toContain("factur-x.xml");
  await act("invoice.issue", { invoice });
  expect(await download("invoice.get_document", { invoice }, pdf, /Rechnung-.*1\.pdf/)).toContain(
    "factur-x.xml",
  );
  const asXml = { invoice, format: "xrechnung" };
  expect(await download("invoice.get_document", asXml, "application/xml", /^attachment.*xml$/)).toContain(
    ">2856.00<",
  );

  await fromMenu(page, "Deutsch");
  await page.setViewportSize(phone);
  await field.getByRole("button", { name: "Logo entfernen" }).click();
  await expect(logo).toBeHidden();
  await field.getByRole("button", { name: "Rückgängig" }).click();
  await expect(logo).toBeVisible();
  await inspect(page, "phone");
});
