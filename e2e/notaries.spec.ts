import { randomUUID } from "node:crypto";
import { inspect, phone, signUp } from "./support/screens";
import { expect, test } from "./support/servers";
import { signInAsStaff } from "./support/staff";

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const follow = (page, name) => page.getByRole("link", { name, exact: true }).click();

async function choose(page, ...lines) {
  const buffer = Buffer.from(["Name;E-Mail;PLZ;Ort;Sprachen;Fax", ...lines].join("\r\n"), "latin1");
  const chooser = page.waitForEvent("filechooser");
  await page.getByLabel(/CSV/).click();
  await (await chooser).setFiles({ name: "notare.csv", mimeType: "text/csv", buffer });
}

async function open(page, url) {
  await page.goto(url);
  await page.waitForLoadState("networkidle");
}

test("staff add a notary, do not overwrite each other, and remove them", async ({
  page,
  context,
  staffed,
}) => {
  await signInAsStaff(page, staffed);
  await follow(page, "Notaries");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Notaries");
  await inspect(page, "start");
  await follow(page, "Add a notary");
  await page.getByLabel("Name", { exact: true }).fill("Dr. Hélène Größ");
  await press(page, "Save");
  await expect(page.getByRole("region", { name: "There is a problem" }).getByRole("listitem")).toHaveCount(3);
  await inspect(page, "incomplete");
  await page.getByLabel("Email address").fill("groess@example.com");
  await page.getByLabel("Postcode").fill("01067");
  await page.getByLabel("Town").fill("Dresden");
  await page.getByLabel("Languages").fill("French");
  await press(page, "Save");
  await expect(page.getByRole("row").last()).toContainText(/01067 Dresden.*German, French/);

  await follow(page, "Dr. Hélène Größ");
  await page.getByLabel("Town", { exact: true }).fill("Pirna");
  const other = await context.newPage();
  await open(other, page.url());
  await other.getByLabel("Town").fill("Meißen");
  await other.getByLabel("Phone").fill("0351 000000");
  await press(other, "Save");
  await expect(other.getByText("Saved.")).toBeVisible();
  await press(page, "Save");
  await expect(page.getByText("Stored now: Meißen")).toBeVisible();
  await inspect(page, "conflict");
  await press(page, "Save");
  await expect(page.getByRole("row").last()).toContainText(/Pirna.*0351 000000/);

  await follow(page, "Dr. Hélène Größ");
  await page.getByText("Remove from the directory").click();
  await press(page, "Remove Dr. Hélène Größ");
  await expect(page.getByText("Removed from the directory.")).toBeVisible();
  await page.getByRole("searchbox").fill("groess");
  await page.keyboard.press("Enter");
  await expect(page.getByText("Nobody matches this search.")).toBeVisible();
});

test.describe("in German", () => {
  test.use({ locale: "de-DE" });

  test("an import names its bad lines, shows what it will do, and is then found", async ({
    page,
    staffed,
  }) => {
    await signInAsStaff(page, staffed);
    await open(page, `${staffed.url}/admin/notaries/import`);
    const lines = Array.from(
      { length: 60 },
      (_, n) => `Notariat Müller ${n};m${n}@example.com;${80_000 + n};München;Englisch;`,
    );
    await choose(page, lines[0], "Falk;falk;10115;Berlin;;", "Graf;graf@example.com;1;Berlin;;");
    await expect(page.getByRole("main").getByRole("listitem")).toHaveText([
      /^Zeile 3: „falk“/,
      /^Zeile 4: „1“/,
    ]);
    await inspect(page, "bad-lines");
    await choose(page, ...lines);
    await press(page, "60 Notare importieren");
    await expect(page.getByRole("status")).toHaveText("Importiert: 60 neu, 0 geändert, 0 unverändert.");

    await choose(
      page,
      lines[0].replace("Englisch", "Türkisch"),
      ...lines.slice(1),
      "Falk;falk@example.com;10115;Berlin;;",
    );
    await expect(page.getByRole("heading", { name: "Vorschau für notare.csv" })).toBeFocused();
    await expect(page.locator("main summary")).toHaveText([
      "Kommen hinzu: 1",
      "Werden geändert: 1",
      "Bleiben unverändert: 59",
    ]);
    await expect(page.getByText("Sprachen: Deutsch, Englisch → Deutsch, Türkisch")).toBeVisible();
    await inspect(page, "preview");
    await page.setViewportSize(phone);
    await inspect(page, "preview-phone");

    await follow(page, "Alle Notare");
    await page.getByRole("searchbox").fill("muenchen");
    await page.keyboard.press("Enter");
    await page.waitForURL(/q=muenchen/);
    await expect(page.getByText("60 Notare")).toBeVisible();
    await follow(page, "Weiter");
    await expect(page.getByRole("rowheader")).toHaveCount(10);
    await inspect(page, "list-phone");
    await page.setViewportSize({ width: 1280, height: 800 });
    await inspect(page, "list");

    const url = `${staffed.url}/api/admin/notaries`;
    expect(await (await page.request.get(`${url}/sample`)).text()).toContain("Name;E-Mail");
    const huge = await page.request.post(`${url}/import`, {
      data: Buffer.alloc(11_000_000),
      headers: { origin: staffed.url },
    });
    expect(huge.status()).toBe(413);
  });
});

test("a founder gets nothing from the directory's pages and routes", async ({ page, staffed }) => {
  await signUp(page, staffed);
  const id = randomUUID();
  for (const path of ["", "/new", "/import", `/${id}`])
    expect((await page.request.get(`${staffed.url}/admin/notaries${path}`)).status()).toBe(404);
  const url = `${staffed.url}/api/admin/notaries`;
  expect((await page.request.get(`${url}/sample`)).status()).toBe(404);
  for (const path of ["", "/import", `/${id}`, `/${id}/remove`])
    expect(
      (await page.request.post(url + path, { data: {}, headers: { origin: staffed.url } })).status(),
    ).toBe(404);
});
