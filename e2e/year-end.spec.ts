import { readFile } from "node:fs/promises";
import { readyToBill, textOf } from "./support/billing";
import { inspect, openWorkspace } from "./support/screens";
import { expect, test } from "./support/servers";

const phone = { width: 390, height: 844 };

test("the year end shows the report that suits the legal form", async ({ page, bare }) => {
  const { home, act } = await readyToBill(page, bare);
  const bookedOn = `${new Date().getFullYear() - 1}-05-05`;
  await act("transaction.create", { amount: 11_900, direction: "in", category: "sales", bookedOn });
  await act("transaction.create", {
    amount: 107,
    direction: "out",
    party: "Lokal",
    category: "meals",
    bookedOn,
  });
  const wide = page.viewportSize();

  await openWorkspace(page, `${home}/reports/year-end`);
  await expect(page.getByText(/^Prokura files no annual return/)).toBeVisible();
  await expect(page.getByRole("row", { name: /4654/ })).toContainText("30,00 €");
  await expect(page.getByRole("link", { name: "Set up the DATEV export" })).toBeVisible();
  await inspect(page, "trial-balance");
  const pdf = await page.request.get(
    await page.getByRole("link", { name: "PDF" }).evaluate((link) => link.href),
  );
  expect(await textOf(await pdf.body())).toContain("8400 Sales at 19%");
  await page.setViewportSize(phone);
  await inspect(page, "trial-balance-phone");
  await page.setViewportSize(wide);
  await page.getByRole("row", { name: /4650/ }).getByRole("link").last().click();
  await expect(page.getByRole("heading", { name: /^4650 Business meals/ })).toBeVisible();
  await expect(page.getByText("Total of all items").locator("+ dd")).toHaveText("70,00 €");

  await act("company.update", { legalForm: "freelancer" });
  await openWorkspace(page, `${home}/reports/year-end`);
  await expect(page.getByRole("row", { name: /Business meals/ })).toContainText(/70,00.€30,00.€/);
  await inspect(page, "euer");
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "CSV" }).click(),
  ]);
  expect(await readFile(await file.path(), "utf8")).toContain("17,VAT received,1900.00\r\n");
  await page.setViewportSize(phone);
  await inspect(page, "euer-phone");
});
