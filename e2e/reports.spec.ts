import { readFile } from "node:fs/promises";
import { press, readyToBill, textOf } from "./support/billing";
import { inspect, openWorkspace } from "./support/screens";
import { expect, test } from "./support/servers";

test("a figure opens its items, and a report comes as PDF and CSV", async ({ page, bare }) => {
  const { home, act } = await readyToBill(page, bare);
  const draft = await act("invoice.create", { client: "Acme", description: "Beratung", price: 800 });
  const { number } = await act("invoice.issue", { invoice: draft.id });
  await act("transaction.create", { amount: 119, direction: "out", party: "=Quendel", category: "office" });

  await openWorkspace(page, `${home}/reports`);
  await expect(page.getByRole("link", { name: "952,00 €" }).first()).toBeVisible();
  await inspect(page, "overview");

  await page.getByRole("navigation", { name: "Reports" }).getByRole("link", { name: "Profit" }).click();
  await expect(page).toHaveURL(/\/reports\/profit/);
  await expect(page.getByText(/^By invoice/)).toBeVisible();
  await page.getByLabel("Period").fill("someday");
  await press(page, "Show");
  await expect(page.getByLabel("Period")).toHaveAccessibleDescription(/Name a month/);
  const pdf = await page.request.get(
    await page.getByRole("link", { name: "PDF" }).evaluate((link) => link.href),
  );
  expect(await textOf(await pdf.body())).toContain("Profit or loss before tax 700,00 €");

  await page
    .getByRole("row", { name: /^Profit or loss before tax/ })
    .getByRole("link")
    .click();
  await expect(page.getByText("Total of all items").locator("+ dd")).toHaveText("700,00 €");
  await inspect(page, "items");
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "CSV" }).click(),
  ]);
  expect(await readFile(await file.path(), "utf8")).toContain(",'=Quendel,,Office supplies,-100.00\r\n");
  await page.getByRole("link", { name: `Invoice ${number}` }).click();
  await expect(page).toHaveURL(`${home}/invoices/${draft.id}`);
});
