import { inspect, openWorkspace, phone, signUp } from "./support/screens";
import { expect, test } from "./support/servers";

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

const list = [
  "Vorgang;Datum;Kunde;Netto;Brutto;Bezahlt am;Notiz",
  "2026-001;03.03.2026;Kranich AG;1.000,00;1.190,00;20.03.2026;Relaunch",
  "2026-002;04.03.2026;Verlag Wendt KG;200,00;200,00;;",
  "2026-003;31.02.2026;Kranich AG;100,00;119,00;;",
].join("\r\n");

test("a list is mapped, mended, imported and taken back, and one invoice is typed in", async ({
  page,
  bare,
}) => {
  await page.setViewportSize({ width: 1440, height: 1200 });
  await signUp(page, bare);
  const home = page.url().replace("/incorporation", "");
  const { origin, pathname } = new URL(home);
  await page.request.post(`${origin}/api${pathname}/actions/company.update`, {
    data: { input: { name: "Elbwabe GmbH", legalForm: "gmbh" } },
    headers: { origin },
  });
  await openWorkspace(page, `${home}/invoices`);
  await page.getByRole("link", { name: "bring in the earlier ones" }).click();

  const chosen = page.waitForEvent("filechooser");
  await press(page, "Upload invoices");
  await (await chosen).setFiles({ name: "liste.csv", mimeType: "text/csv", buffer: Buffer.from(list) });
  await expect(page.getByText("Choose the column for: Invoice number.")).toBeVisible();
  await inspect(page, "mapping");
  await page.getByLabel("Vorgang").selectOption("Invoice number");
  await page
    .getByLabel("Why is there no VAT for clients in Germany?")
    .selectOption("Exempt for another reason");
  await expect(page.getByText("To be added: 2")).toBeVisible();
  await page.getByText("Map the columns").click();
  await inspect(page, "preview");

  await press(page, "Check 2026-003");
  await page.getByLabel("Invoice date").fill("28.02.2026");
  await inspect(page, "correction");
  await press(page, "Confirm the values");
  await page.setViewportSize(phone);
  await expect(page.getByText("To be added: 3")).toBeVisible();
  await page.getByText("To be added: 3").scrollIntoViewIfNeeded();
  await inspect(page, "phone");
  await page.setViewportSize({ width: 1440, height: 1200 });

  await press(page, "Import 3 invoices");
  await expect(page.getByText("3 invoices imported.")).toBeFocused();
  await press(page, "Undo the import");
  await expect(page.getByText("The import is undone.")).toBeVisible();

  await press(page, "Enter a single invoice");
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Invoice number").fill("2026-001");
  await dialog.getByLabel("Client", { exact: true }).fill("Kranich");
  await dialog.getByLabel("Invoice date").fill("3.3.2026");
  await dialog.getByLabel("Total").fill("1.190");
  await dialog.getByRole("radio", { name: /^19/ }).check();
  await press(page, "Bring the invoice in");
  await expect(page.getByRole("heading", { name: "Issued elsewhere" })).toBeVisible();
  await expect(page.getByRole("link", { name: "Kranich AG" })).toBeVisible();
  await inspect(page, "invoice");
});
