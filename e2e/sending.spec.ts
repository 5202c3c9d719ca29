import { inspect, phone, signUp } from "./support/screens";
import { expect, test } from "./support/servers";

const daysAgo = (days) => new Date(Date.now() - days * 24 * 3600 * 1000).toISOString().slice(0, 10);
const address = { street: "Hafenstraße 7", postcode: "20457", city: "Hamburg" };

/** A business with an overdue invoice for each of those clients, made through the pages' own route. */
async function billed(page, server, clients) {
  await signUp(page, server, "Mara Lindner");
  const home = /\/companies\/[\w-]+/.exec(page.url())[0];
  const run = async (action, input) => {
    const url = `${server.url}/api${home}/actions/${action}`;
    const result = await (
      await page.request.post(url, { data: { input }, headers: { origin: server.url } })
    ).json();
    expect(result.problems).toBeUndefined();
    return result.data;
  };
  await run("company.update", {
    ...address,
    name: "Mara Lindner Design",
    legalForm: "freelancer",
    vatId: "DE123456788",
  });
  await run("invoice.update_settings", {
    smallBusiness: false,
    representatives: "Mara Lindner",
    iban: "DE89370400440532013000",
    baseRate: 1.5,
  });
  const billedOn = daysAgo(70);
  const baseRateFrom = `${billedOn.slice(0, 4)}-${billedOn.slice(5) < "07" ? "01" : "07"}-01`;
  await run("invoice.update_settings", { baseRate: 1.52, baseRateFrom });
  const invoices = [];
  for (const name of clients) {
    await run("client.create", { ...address, name, email: `${name.split(" ")[0]}@example.com` });
    const lines = [{ description: "Beratung", quantity: 3, unit: "day", price: 800 }];
    const draft = await run("invoice.create", {
      client: name,
      lines,
      issuedOn: billedOn,
      suppliedFrom: billedOn,
    });
    invoices.push((await run("invoice.issue", { invoice: draft.id })).id);
  }
  return { run, invoices };
}

test("several mails are checked, changed and sent on one page, each with its outcome", async ({
  page,
  guided,
  mail,
}) => {
  const { run, invoices } = await billed(page, guided, ["Acme GmbH", "Birke AG", "Cirrus KG", "Delta OHG"]);
  await page.goto((await run("invoice.prepare_send", { invoices })).url, { waitUntil: "networkidle" });
  const card = (client) => page.getByRole("region", { name: new RegExp(client) });
  const attached = await card("Acme")
    .getByRole("link", { name: /\.pdf$/ })
    .getAttribute("href");
  const previewed = await (await page.request.get(guided.url + attached)).body();

  await card("Birke")
    .getByRole("button", { name: /^Change/ })
    .click();
  await expect(page.getByRole("button", { name: /^Send/ })).toBeHidden();
  await card("Birke").getByLabel("To", { exact: true }).fill("kai@example.com");
  await card("Birke").getByLabel("Text").fill("Hallo Kai,\n\nwie besprochen.");
  await inspect(page, "changing");
  await card("Birke").getByRole("button", { name: "Save" }).click();
  await expect(card("Birke").getByText("not the client's own address")).toBeVisible();
  await card("Delta").getByRole("checkbox").uncheck();
  await inspect(page, "several");

  await run("invoice.mark_paid", { invoice: invoices[2] });
  await page.getByRole("button", { name: "Send 3 emails" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("2 of 4 sent");
  await expect(card("Cirrus").getByText(/changed since/)).toBeVisible();
  await expect(card("Cirrus").getByRole("checkbox")).not.toBeChecked();
  const to = (email) => mail.messages.find(({ recipients }) => recipients.join() === email);
  expect(mail.messages).toHaveLength(2);
  expect(previewed.equals(to("acme@example.com").attachments[0].bytes)).toBe(true);
  expect(to("kai@example.com").text).toContain("wie besprochen.");
  await page.setViewportSize(phone);
  await inspect(page, "outcomes-phone");
});

test.describe("in German, without a mail server", () => {
  test.use({ locale: "de-DE" });

  test("a reminder is offered as files, and counts once it is recorded as sent", async ({ page, bare }) => {
    const { run, invoices } = await billed(page, bare, ["Acme GmbH"]);
    const remind = async () =>
      page.goto((await run("invoice.prepare_reminder", { invoice: invoices[0] })).url);
    await remind();
    await expect(page.getByText(/also wird nichts gesendet/)).toBeVisible();
    await page.getByRole("button", { name: "Zum Selbstversand bereitstellen" }).click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Es wurde nichts gesendet");
    await expect(page.getByRole("link", { name: /ZIP/ })).toBeVisible();
    await inspect(page, "not-sent");
    await page.getByRole("button", { name: "Ich habe es selbst versandt" }).click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Selbst versandt");

    await page.setViewportSize(phone);
    await remind();
    await expect(page.getByRole("link", { name: /^1-Mahnung-.*\.pdf$/ })).toBeVisible();
    await inspect(page, "notice-phone");
  });
});
