import { press, readyToBill, textOf } from "./support/billing";
import { inspect, openWorkspace, phone } from "./support/screens";
import { expect, test } from "./support/servers";

test("a company records its founding and gets its opening balance sheet", async ({ page, bare }) => {
  const { home, act } = await readyToBill(page, bare);
  const capital = { amount: 7500, direction: "in", party: "Anna Weber", category: "shareCapital" };
  await act("transaction.create", capital);
  const notary = { amount: 476, party: "Notar Dr. Lange", category: "foundingCosts", paidBy: "Ben Kaya" };
  await act("transaction.create", notary);

  await openWorkspace(page, `${home}/ledger/founding`);
  await press(page, "Record the founding");
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Day of the deed").fill("2.4.2026");
  await dialog.getByLabel("Share capital").fill("25.000");
  await dialog.getByLabel("Cap on founding costs").fill("300");
  await dialog.getByText("More details").click();
  await dialog.getByLabel("Shareholders").fill("Anna Weber 60 %, Ben Kaya 40 %");
  await expect(dialog.getByText("Anna Weber 15.000")).toBeVisible();
  await inspect(page, "recording");
  await dialog.getByRole("button", { name: "Record the founding" }).click();

  await expect(page.getByRole("row", { name: /^Anna Weber/ })).toContainText("7.500,00 € of 15.000,00 €");
  await expect(page.getByRole("row", { name: /^Ben Kaya To be paid back/ })).toContainText("300,00 €");
  await inspect(page, "founding");
  const pdf = await page.request.get(
    await page.getByRole("link", { name: "PDF" }).evaluate((link) => link.href),
  );
  expect(await textOf(await pdf.body())).toContain("Subscribed capital 25.000,00 €");
  await page.setViewportSize(phone);
  await inspect(page, "founding-phone");
});
