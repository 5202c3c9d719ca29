import { chatOf, inspect, openWorkspace, phone, signUp, tell } from "./support/screens";
import { expect, test } from "./support/servers";

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const follow = (page, name) => page.getByRole("main").getByRole("link", { name, exact: true }).click();
const listed = (page) => page.getByRole("table", { name: /^(Clients|Kunden)$/ }).getByRole("rowheader");

/** Signs up a business, and opens its empty list of clients. */
async function openClients(page, server) {
  await signUp(page, server);
  const home = page.url().replace("/incorporation", "");
  const { origin, pathname } = new URL(home);
  async function act(action, input) {
    const reply = await page.request.post(`${origin}/api${pathname}/actions/${action}`, {
      data: { input },
      headers: { origin },
    });
    const { problems, data } = await reply.json();
    expect(problems).toBeUndefined();
    return data;
  }
  await act("company.update", { name: "Elbwabe GmbH", legalForm: "gmbh" });
  await openWorkspace(page, `${home}/clients`);
  return { home, act };
}

test("a client is added, changed, billed, archived and brought back", async ({ page, bare }) => {
  await page.setViewportSize({ width: 1440, height: 1000 });
  const { act } = await openClients(page, bare);
  await expect(page.getByText("There are no clients here yet.")).toBeVisible();
  await inspect(page, "empty");

  await follow(page, "New client");
  await page.getByLabel("Name", { exact: true }).fill("Donau Design OG");
  await page.getByLabel("Country").selectOption("Austria");
  await page.getByLabel("Town").fill("Wien");
  await page.getByLabel("Postcode").fill("1010");
  await page.getByLabel("VAT ID").fill("ATU 1234");
  await press(page, "Add the client");
  await expect(page.getByRole("region", { name: "There is a problem" })).toContainText("ATU12345678");
  await inspect(page, "refused");
  await page.getByRole("textbox", { name: "VAT ID" }).fill("atu 1234 5675");
  await press(page, "Add the client");
  const details = page.getByRole("region", { name: "Details" });
  await expect(details).toContainText("ATU12345675Only its form has been checked.");

  await follow(page, "Edit");
  await page.getByLabel("Street and number").fill("Ring 1");
  await press(page, "Save");
  await expect(details).toContainText("Ring 1");
  await expect(page.getByRole("link", { name: "New offer" })).toHaveAttribute(
    "href",
    /\/offers\/new\?client=[\w-]{36}$/,
  );

  const lines = [{ description: "Beratung", quantity: 3, unit: "day", price: 800 }];
  await act("invoice.create", { client: "Donau", lines });
  await act("offer.create", { client: "Donau", lines });
  await expect(page.getByRole("table", { name: "Invoices" })).toContainText("2.400,00");
  await expect(page.getByRole("table", { name: "Offers" })).toContainText("2.400,00");
  await page.getByText("Archive or delete").click();
  await expect(page.getByText("The client cannot be deleted")).toBeVisible();
  await inspect(page, "client");

  await press(page, "Archive");
  await expect(page.getByRole("link", { name: "New invoice" })).toBeHidden();
  await follow(page, "All clients");
  await follow(page, "Archived 1");
  await expect(page.getByRole("link", { name: "Archived 1" })).toHaveAttribute("aria-current");
  await page.getByRole("searchbox").fill("Dnoau");
  await press(page, "Search");
  await expect(page.getByText("Nothing fits exactly.")).toBeVisible();
  await follow(page, "Donau Design OG");
  await press(page, "Bring back from the archive");
  await expect(page.getByRole("link", { name: "New invoice" })).toBeVisible();
});

test.describe("in German", () => {
  test.use({ locale: "de-DE" });

  const file = [
    "Kundennummer;Firma;Vorname;Nachname;Straße;PLZ;Ort;E-Mail;Umsatz",
    "10100;Müller & Söhne KG;Ida;Sommer;Hauptstraße 5;1067;Dresden;post@mueller.example.com;900",
    ";ACME GmbH",
    ";Mueller und Soehne KG;;;;;Dresden",
    ";Kranich AG;;;;;Kiel;kranich.example.com",
    ...Array.from(
      { length: 30 },
      (_, index) => `;Werkstatt ${index + 10} GmbH;;;Ring ${index + 1};50667;Köln`,
    ),
  ].join("\r\n");

  test("a list is previewed, imported, searched on a phone and taken back", async ({ page, bare }) => {
    await page.setViewportSize({ width: 1440, height: 1000 });
    const { home, act } = await openClients(page, bare);
    await act("client.create", { name: "Acme GmbH" });
    await tell(page, "Kundenliste aus CSV importieren");
    await chatOf(page)
      .getByRole("link", { name: /import/i })
      .click();

    const choose = () =>
      page
        .getByLabel("CSV-Datei")
        .setInputFiles({ name: "kunden.csv", mimeType: "text/csv", buffer: Buffer.from(file, "latin1") });
    await choose();
    const preview = page.getByRole("region", { name: "Vorschau für kunden.csv" });
    await expect(preview.locator("summary")).toHaveText([
      /hinzu: 30/,
      /Hinweis: 1/,
      /fehlerhaft: 1/,
      /vorhanden: 1/,
      /doppelt.*: 1/,
    ]);
    await expect(preview).toContainText("Nicht gelesene Spalten: Umsatz");
    await inspect(page, "preview");
    await press(page, "31 Kunden importieren");
    await press(page, "Import zurücknehmen");
    await expect(page.getByText("Der Import ist zurückgenommen.")).toBeVisible();
    await choose();
    await press(page, "31 Kunden importieren");
    await follow(page, "Zu den Kunden");
    await expect(listed(page)).toHaveCount(25);
    await inspect(page, "list");
    await follow(page, "Nächste Seite");
    await expect(listed(page)).toHaveCount(7);

    await page.setViewportSize(phone);
    await openWorkspace(page, `${home}/clients?q=mueller+dresden`);
    await expect(listed(page)).toHaveText(["Müller & Söhne KG"]);
    await inspect(page, "list-phone");
    await follow(page, "Müller & Söhne KG");
    await expect(page.getByText("Kundennummer 10100")).toBeVisible();
    await inspect(page, "client-phone");
    await page.getByText("Archivieren oder löschen").click();
    await press(page, "Müller & Söhne KG löschen");
    await expect(page.getByRole("link", { name: "Aktiv 31" })).toBeVisible();
  });
});
