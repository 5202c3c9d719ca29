import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { press } from "./billing";
import { listening, openWorkspace } from "./screens";

// Steps for a browser that asks for English.

export const billPaneOf = (page) => page.getByRole("region", { name: "Bill", exact: true });

/** `values` go by the fields' labels, such as `{ Vendor: "Quendel GmbH", Total: "119" }`. Ends on the bill's page. */
export async function enterBill(page, home, values: Record<string, string>) {
  await openWorkspace(page, `${home}/bills/new`);
  for (const [label, value] of Object.entries(values))
    await page.getByRole("textbox", { name: new RegExp(`^${label}( \\(optional\\))?$`) }).fill(value);
  await Promise.all([listening(page), press(page, "Record the bill")]);
  await expect(billPaneOf(page).getByRole("heading", { name: "Details" })).toBeVisible();
}

/** Checks the one IBAN on the page that waits for it. */
export async function checkIban(page) {
  const button = page.getByRole("button", { name: "I have checked this IBAN" });
  await button.click();
  await expect(button).toBeHidden();
}

/** From a transfer's preview to its receipt. `password` is needed on a server that always asks for it. */
export async function submitTransfer(page, password?: string) {
  await page.getByLabel("I have checked the payees").check();
  if (password) await page.getByLabel("Your password").fill(password);
  await press(page, "Create the transfer for the bank");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(/^Ready for your bank/);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "Download the SEPA file" }).click(),
  ]);
  const file = await readFile(await download.path(), "utf8");
  return { file, endToEndIds: [...file.matchAll(/<EndToEndId>([^<]+)/g)].map(([, id]) => id) };
}

/** From the page of a bill whose IBAN is unchecked to its SEPA file. */
export async function payBill(page, password?: string) {
  await checkIban(page);
  await press(billPaneOf(page), "Prepare the transfer");
  return submitTransfer(page, password);
}
