import { press, readyToBill, textOf } from "./support/billing";
import { inspect, openWorkspace, phone } from "./support/screens";
import { expect, test } from "./support/servers";

test("a purchase becomes an asset, is listed, and is withdrawn", async ({ page, bare }) => {
  const { home, act } = await readyToBill(page, bare);
  const paid = { direction: "out", party: "Fotohaus Lenz", bookedOn: "2026-03-10" };
  await act("transaction.create", { ...paid, amount: 4998, category: "equipment" });
  await act("transaction.create", { ...paid, amount: 595, category: "smallEquipment" });

  await openWorkspace(page, home);
  await page.getByRole("link", { name: /not depreciated until they are assets/ }).click();
  await page.getByLabel("Name").fill("Kamera mit Objektiv");
  await press(page, "Add the asset");
  await expect(page.getByText("What sort of thing is it?")).toBeVisible();
  await inspect(page, "new-asset");
  await page.getByLabel(/^Useful life/).fill("7");
  await press(page, "Add the asset");
  await expect(page.getByRole("row", { name: /^2026/ })).toContainText("500,00 €");
  await inspect(page, "asset");

  await page.getByRole("link", { name: "Dispose of it …" }).click();
  await page.getByRole("link", { name: "Withdrawn" }).click();
  await expect(page).toHaveURL(/withdrawn/);
  await page.getByLabel("Value, net").fill("3.000");
  await press(page, "Dispose of it");
  await expect(page.getByText("Book value today").locator("+ dd")).toHaveText("0,00 €");

  await openWorkspace(page, `${home}/ledger/assets?period=2026`);
  await expect(page.getByRole("row", { name: /^A-1/ })).toContainText("3.700,00 €");
  await page.setViewportSize(phone);
  await inspect(page, "asset-register");
  const pdf = await page.request.get(
    await page.getByRole("link", { name: "PDF" }).evaluate((link) => link.href),
  );
  expect(await textOf(await pdf.body())).toContain("U-2 · Fotohaus Lenz");
});
