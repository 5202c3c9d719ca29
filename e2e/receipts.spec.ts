import { readFileSync } from "node:fs";
import { blankPhoto, eInvoice, pdf, statement, tillLines } from "../tests/receipts/files";
import { openBusiness, press } from "./support/billing";
import { chatOf, inspect, openWorkspace, phone } from "./support/screens";
import { expect, test } from "./support/servers";
import { chooseFiles, whileReading } from "./support/uploads";

async function dropOn(target, name, bytes) {
  const dataTransfer = await target.evaluateHandle(
    (_, [name, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    },
    [name, [...bytes]],
  );
  await target.dispatchEvent("drop", { dataTransfer });
}

test("receipts are uploaded, checked beside their original, matched and deleted", async ({ page, bare }) => {
  const { home, act } = await openBusiness(page, bare);
  await openWorkspace(page, `${home}/receipts`);
  await expect(page.getByText("There are no receipts here yet.")).toBeVisible();
  await inspect(page, "empty");

  const till = await pdf(tillLines);
  await chooseFiles(page, "Upload a receipt", {
    "secret.pdf": await pdf(tillLines, { userPassword: "geheim" }),
    "quendel.pdf": till,
    "blurred.jpg": blankPhoto(),
  });
  const [uploads, table] = [
    page.getByRole("region", { name: "Uploaded files" }),
    page.getByRole("table", { name: "Receipts" }),
  ];
  await expect(table.getByRole("rowheader")).toHaveText(["blurred.jpg", "Papier Quendel GmbH"], whileReading);
  await expect(uploads).toContainText("encrypted with a password");
  await expect(uploads.getByRole("button", { name: "Dismiss" })).toBeVisible();
  await inspect(page, "list");

  await table.getByRole("link", { name: "blurred.jpg" }).click();
  const details = page.getByRole("form", { name: "Details" });
  await expect(details.getByLabel("Total")).toHaveAccessibleDescription("Not found");
  await inspect(page, "unsure");
  await details.getByLabel("Merchant").fill("Taxi Elster");
  await details.getByLabel("Date").fill("4.11.2026");
  await details.getByLabel("Total").fill("21,40");
  await details.getByLabel("VAT included at 7%").fill("20");
  await press(page, "Confirm the details");
  await expect(details).toContainText("Enter the tax itself");
  await details.getByLabel("VAT included at 7%").fill("1,40");
  await press(page, "Confirm the details");
  await expect(details.getByRole("status")).toHaveText("Saved");
  await expect(details).not.toContainText("Not found");
  await press(page, "Delete the receipt");
  await page
    .getByRole("dialog")
    .getByRole("button", { name: /^Delete receipt B-/ })
    .click();
  await expect(table.getByRole("rowheader")).toHaveText(["Papier Quendel GmbH"]);

  await act("transaction.create", {
    bookedOn: "2026-11-04",
    direction: "out",
    amount: -23.8,
    party: "Kartenzahlung 0815",
  });
  await table.getByRole("link", { name: "Papier Quendel GmbH" }).click();
  await expect(page.getByRole("img", { name: /^Page 1 of quendel.pdf/ })).not.toHaveJSProperty(
    "naturalWidth",
    0,
  );
  const belongsTo = page.getByRole("region", { name: "Belongs to" });
  await expect(belongsTo).toContainText("Kartenzahlung 0815");
  await inspect(page, "receipt");
  await belongsTo.getByRole("button", { name: "Match U-1" }).click();
  await expect(belongsTo.getByRole("button", { name: "Unlink U-1" })).toBeVisible();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "Download the original" }).click(),
  ]);
  expect(readFileSync(await download.path()).equals(till)).toBe(true);
  await page.setViewportSize(phone);
  await inspect(page, "receipt-phone");
});

test("in the chat, a statement leads to its preview, and an invoice to a draft and a readable page", async ({
  page,
  bare,
}) => {
  const { home } = await openBusiness(page, bare);
  await openWorkspace(page, `${home}/receipts`);
  const chat = chatOf(page);
  await dropOn(chat, "november.csv", statement("02.11.2026;Haus Lindwurm KG;Miete;-850,00"));
  await expect(chat.getByRole("link", { name: "Open the statement's preview" })).toHaveAttribute(
    "href",
    /\/bank\/imports\//,
    whileReading,
  );

  await chooseFiles(page, "Attach a file", {
    "nordlicht.xml": eInvoice({ item: "Server &lt;b&gt;November&lt;/b&gt;" }),
  });
  await expect(chat.getByRole("link", { name: "Bill ER-1" })).toBeVisible(whileReading);
  await chat.getByRole("link", { name: /^B-1 · Nordlicht/ }).click();
  const original = page.getByRole("region", { name: "Original" });
  for (const text of ["Server <b>November</b>", "VAT 19% on 100,00 €", "DE89 3704 0044 0532 0130 00"])
    await expect(original).toContainText(text);
  await inspect(page, "e-invoice");
  await page.setViewportSize(phone);
  await inspect(page, "e-invoice-phone");
});
