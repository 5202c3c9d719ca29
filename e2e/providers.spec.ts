import { monthStart } from "@prokura/books/paper";
import { dayOf } from "@prokura/core";
import { press, readyToBill } from "./support/billing";
import { inspect, openWorkspace, phone } from "./support/screens";
import { expect, test } from "./support/servers";
import { chooseFiles, whileReading } from "./support/uploads";

const day = monthStart(dayOf(new Date()), -1);

const stripe = `id,Type,Source,Amount,Fee,Net,Currency,Created (UTC),Description
txn_1,charge,ch_1,119.00,2.00,117.00,eur,${day} 09:00,Onlinekurs
txn_2,charge,ch_2,148.75,0.00,148.75,usd,${day} 10:00,Workshop
txn_3,payout,po_3,-117.00,0.00,-117.00,eur,${day} 18:00,STRIPE PAYOUT
`;

test("Stripe's export is booked unasked, and its dollars by the rate of their month", async ({
  page,
  bare,
}) => {
  const { home, act } = await readyToBill(page, bare);
  await openWorkspace(page, `${home}/bank`);
  await chooseFiles(page, "Upload a statement", { "balance_history.csv": stripe });
  await expect(page.getByRole("link", { name: "Open the statement's preview" })).toBeVisible(whileReading);
  await act("bank.import_statement");
  for (const name of [/Onlinekurs/, /Transaktionsgebühr/, /STRIPE PAYOUT/])
    await expect(page.getByRole("row", { name })).toContainText("Booked");
  await inspect(page, "list");

  await page
    .getByRole("row", { name: /Workshop/ })
    .getByRole("link")
    .first()
    .click();
  await press(page, "Edit");
  await page.setViewportSize(phone);
  const dialog = page.getByRole("dialog");
  await dialog.getByText("More details").click();
  await dialog.getByLabel(/^Rate for the whole month/).fill("1,25");
  await inspect(page, "rate-phone");
  await press(dialog, "Change the transaction");
  await expect(dialog).toBeHidden();
  await expect(page.getByRole("main")).toContainText("119,00");
  await inspect(page, "valued-phone");
});
