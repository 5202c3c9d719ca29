import { sharedFile } from "@prokura/testing";
import { press, readyToBill } from "./support/billing";
import { billPaneOf, checkIban, enterBill, payBill, submitTransfer } from "./support/paying";
import { inspect, listening, openWorkspace, phone } from "./support/screens";
import { expect, test } from "./support/servers";

const [usual, other] = ["DE02 5001 0517 0137 0750 30", "DE75 5121 0800 1245 1261 99"];
const wide = { width: 1440, height: 1000 };
const follow = (page, name) =>
  Promise.all([listening(page), page.getByRole("main").getByRole("link", { name, exact: true }).click()]);

test("a bill is entered and paid, and the next one's changed IBAN stands out", async ({ page, bare }) => {
  await page.setViewportSize(wide);
  const { home, act, password } = await readyToBill(page, bare);
  await enterBill(page, home, { Vendor: "Müller & Söhne KG", Total: "1.190,00", "IBAN on the bill": usual });
  await inspect(page, "bill");
  const { file } = await payBill(page, password);
  expect(file).toContain("1190.00</InstdAmt></Amt><Cdtr><Nm>Mueller + Soehne KG</Nm>");
  await expect(page.getByRole("img", { name: /^GiroCode for Mueller/ })).toBeVisible();
  await inspect(page, "receipt");

  const discount = { cashDiscountPercent: 2, cashDiscountDays: 10, paymentDays: 30 };
  await act("bill.create", { vendor: "Müller", amount: 595, reference: "88", iban: other, ...discount });
  await act("bill.create", { vendor: "Müller", amount: 95, reference: "G-3", creditNote: true });
  await openWorkspace(page, `${home}/bills`);
  await expect(page.getByRole("row", { name: /ER-1/ })).toContainText("Transfer prepared");
  await page.getByLabel("Select all on this page").check();
  await inspect(page, "list");
  await press(page, "Prepare the transfer");
  await expect(page.getByText("The IBAN has changed")).toBeVisible();
  await expect(page.getByRole("button", { name: "Create the transfer for the bank" })).toBeHidden();
  await page.setViewportSize(phone);
  await inspect(page, "preview-phone");
  await checkIban(page);
  await press(page, "Do not set off");
  await expect(page.getByRole("heading", { level: 3 })).toContainText("583,10");
  await page.setViewportSize(wide);
  await inspect(page, "preview");
  expect((await submitTransfer(page, password)).file).toContain(other.replaceAll(" ", ""));
  await page.getByText("The bank is not making this payment").click();
  await press(page, "Release the bill from the transfer");
  await expect(page.getByText("The SEPA file is no longer offered")).toBeVisible();

  await follow(page, "ER-2 · Müller & Söhne KG");
  await press(billPaneOf(page), "Record a payment …");
  await press(page.getByRole("dialog"), "Record the payment");
  await expect(billPaneOf(page).getByText("Recorded by hand")).toBeVisible();
  await follow(page, "Go to the vendor");
  await expect(page.getByText(usual, { exact: true })).toBeVisible();
  await inspect(page, "vendor");
  await follow(page, "All vendors");
  await expect(page.getByRole("row", { name: /Müller/ })).toContainText("1.095,00");
  await page.setViewportSize(phone);
  await inspect(page, "vendors-phone");
});

const eInvoice = sharedFile("books/einvoice/xrechnung/01.01a-INVOICE_ubl.xml");

test("an uploaded bill is confirmed beside its original", async ({ page, bare }) => {
  test.skip(!eInvoice);
  await page.setViewportSize(wide);
  const { home } = await readyToBill(page, bare);
  await openWorkspace(page, `${home}/bills`);
  await inspect(page, "empty");
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    page.getByRole("button", { name: "Upload a bill" }).click(),
  ]);
  await chooser.setFiles(eInvoice);
  await Promise.all([
    listening(page),
    page.getByRole("table", { name: "Bills" }).getByRole("link", { name: "ER-1" }).click(),
  ]);
  await expect(page.getByRole("region", { name: "Original" })).toBeVisible();
  await page.getByLabel("Category").selectOption({ label: "Books and journals" });
  await inspect(page, "draft");
  await page.setViewportSize(phone);
  await inspect(page, "draft-phone");
  await press(page, "Confirm and book");
  await expect(page.getByText("It was read from a document.")).toBeVisible();
  await expect(page.getByRole("definition").filter({ hasText: "Books and journals" })).toBeVisible();
});
