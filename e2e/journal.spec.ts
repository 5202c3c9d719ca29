import { press, readyToBill } from "./support/billing";
import { inspect, openWorkspace, phone } from "./support/screens";
import { expect, test } from "./support/servers";

test("an entry is posted and reversed, and a payroll shows what is unpaid", async ({ page, bare }) => {
  const { home, act } = await readyToBill(page, bare);
  const dialog = page.getByRole("dialog");
  const line = (number) => page.getByRole("group", { name: `Line ${number}` });

  await openWorkspace(page, `${home}/ledger/entries/new`);
  await page.getByLabel("Description").fill("Toner, privat bezahlt");
  await line(1).getByLabel("Account").selectOption("4930");
  await line(1).getByLabel("Debit").fill("119");
  await line(1).getByLabel("VAT", { exact: true }).selectOption("vat19");
  await line(2).getByLabel("Account").selectOption("1381");
  await line(2).getByLabel("Credit").fill("100");
  await press(page, "Check the entry");
  await expect(page.getByText(/They differ by 19/)).toBeVisible();
  await inspect(page, "editor");
  await line(2).getByLabel("Credit").fill("119,00");
  await press(page, "Check the entry");
  await press(dialog, "Post the entry");
  await expect(page.getByText("VAT to pay").locator("+ dd")).toHaveText("19,00 € less");
  await press(page, "Reverse");
  await press(dialog, "Reverse M-1");
  await expect(page.getByText(/^This entry is reversed/)).toBeVisible();
  await page.getByRole("link", { name: "4930 Office supplies" }).first().click();
  await expect(page.getByText("Balance 100,00 € debit")).toBeVisible();
  await inspect(page, "sheet");

  const memo = "Gehalt 03/2026";
  await act("transaction.create", {
    amount: -2600,
    party: "Kim Sommer",
    category: "salaries",
    bookedOn: "2026-03-30",
    memo,
  });
  await page.getByRole("link", { name: "Payroll", exact: true }).click();
  await press(page, "Book a payroll");
  await dialog.getByLabel("Month").fill("3/2026");
  await dialog.getByLabel("Gross wages").fill("3.000");
  await dialog.getByLabel("Wage tax").fill("400");
  await dialog.getByLabel("Net pay").fill("2.600");
  await press(dialog, "Book the payroll for March 2026");
  await expect(page.getByRole("row", { name: /^Wage tax/ })).toContainText("400,00 € unpaid");
  await expect(page.getByRole("row", { name: /^Net pay/ })).toContainText("Paid");
  await inspect(page, "payroll");

  await page.setViewportSize(phone);
  await openWorkspace(page, `${home}/ledger?period=2026`);
  await expect(page.getByRole("link", { name: "Payroll L-2026-03" })).toBeVisible();
  await inspect(page, "journal-phone");
});
