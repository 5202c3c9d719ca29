import { monthStart } from "@prokura/books/paper";
import { addDays, dayOf, formatDay } from "@prokura/core";
import { camtStatement, csvStatement } from "@prokura/testing";
import { pdf, tillLines } from "../tests/receipts/files";
import { press, readyToBill } from "./support/billing";
import { enterBill, payBill } from "./support/paying";
import { inspect, openWorkspace, saved } from "./support/screens";
import { expect, test } from "./support/servers";
import { chooseFiles, previewStatement, whileReading } from "./support/uploads";

const today = dayOf(new Date());
const day = (of) => addDays(monthStart(today, -1), of - 1);

const lastMonth = (invoiceNumber) => [
  { date: day(3), amount: -2380, party: "Papier Quendel GmbH", memo: "Kartenzahlung" },
  { date: day(8), amount: -4760, party: "Hetzner Online GmbH", memo: "Rechnung R0021" },
  { date: day(12), amount: -2900, party: "Zwirbel OHG", memo: "Auftrag 8" },
  { date: day(12), amount: -2900, party: "Zwirbel OHG", memo: "Auftrag 8" },
  { date: day(16), amount: 95_200, party: "Acme GmbH", memo: `Rechnung ${invoiceNumber}` },
  { date: day(27), amount: -700, party: "Café Morgenrot", memo: "Kartenzahlung", pending: true },
];

test("a month is imported twice, categorized and matched, a bill is paid, and the import is taken back", async ({
  page,
  bare,
}) => {
  const { home, act, password } = await readyToBill(page, bare);
  const draft = await act("invoice.create", {
    client: "Acme",
    description: "Beratung",
    price: 800,
    issuedOn: day(2),
  });
  const { number } = await act("invoice.issue", { invoice: draft.id });
  const month = lastMonth(number);
  const search = async (filter = {}) => (await act("transaction.search", filter)).transactions;
  const numbersOf = async (status) =>
    (await act("invoice.list", { status })).invoices.map((one) => one.number);
  const rowOf = (name) => page.getByRole("row", { name });

  await openWorkspace(page, `${home}/bank/imports`);
  await previewStatement(page, "monat.xml", camtStatement(month, { opening: 500_000 }));
  await expect(page.getByText("Preview: 5 transactions to add, 1 to skip.")).toBeVisible();
  await inspect(page, "preview");
  await press(page, "Import 5 transactions");
  await expect(page.getByText("Imported: 5 transactions added, 1 skipped.")).toBeVisible();
  const importPage = page.url();

  await test.step("the same month in another format adds nothing", async () => {
    await openWorkspace(page, `${home}/bank/imports`);
    await previewStatement(page, "monat.csv", csvStatement(month));
    await expect(page.getByText("This file has no new transactions.")).toBeVisible();
    await press(page, "Keep it all the same");
    await expect(page.getByText("Imported: 0 transactions added, 6 skipped.")).toBeVisible();
    expect(await search()).toHaveLength(5);
  });

  await test.step("the invoice is matched, a known payee is booked, and a correction teaches the next", async () => {
    await openWorkspace(page, `${home}/bank`);
    await expect(rowOf(/Acme/)).toContainText(`Invoice ${number}`);
    await expect(rowOf(/Hetzner/)).toContainText("Internet and hosting");
    expect(await numbersOf("paid")).toEqual([number]);

    await page.getByRole("link", { name: "Review transactions" }).click();
    const rows = page.getByRole("list", { name: "Transactions" }).getByRole("listitem");
    await expect(rows.nth(0)).toBeFocused();
    await page.keyboard.press("Enter");
    await page.keyboard.type("software\n");
    await expect(rows.nth(2)).toContainText("Software");
    await expect(rows.nth(2)).toBeFocused();
    await page.keyboard.press("Enter");
    await page.keyboard.press("Enter");
    await expect(rows.nth(4)).toBeFocused();
    await page.keyboard.type("office\n");
    await expect(rows.nth(4)).toContainText("Office supplies");
    await saved(page);
    await inspect(page, "review");
    await page.getByRole("link", { name: "Done" }).click();
    await expect(rowOf(/Papier Quendel/)).toContainText("Receipt missing");
  });

  await test.step("a receipt finds its payment", async () => {
    await openWorkspace(page, `${home}/receipts`);
    const slip = await pdf(tillLines.with(-1, `Datum ${formatDay(day(3))} 14:05`));
    await chooseFiles(page, "Upload a receipt", { "bon.pdf": slip });
    await expect(page.getByText("Matched to a transaction.")).toBeVisible(whileReading);
    expect(await search({ search: "Quendel" })).toMatchObject([{ receipt: "Receipt B-1" }]);
  });

  await test.step("a bill is paid once the statement says so, and not when its file is made", async () => {
    const [party, iban] = ["Lindwurm Druck KG", "DE89370400440532013000"];
    const paidBills = async () => (await act("bill.list", { status: "paid" })).bills;
    await enterBill(page, home, { Vendor: party, Total: "595", "IBAN on the bill": iban });
    const { file, endToEndIds } = await payBill(page, password);
    expect(file).toContain(`<IBAN>${iban}</IBAN>`);
    expect(await paidBills()).toEqual([]);

    await openWorkspace(page, `${home}/bank/imports`);
    const transfer = { date: today, amount: -59_500, party, iban, memo: `EREF+${endToEndIds[0]}` };
    await previewStatement(page, "heute.csv", csvStatement([transfer]));
    await press(page, "Import 1 transaction");
    await expect.poll(paidBills).toHaveLength(1);
  });

  await test.step("taking the month back waits for its review, and opens the invoice again", async () => {
    await openWorkspace(page, importPage);
    await press(page, "Take back");
    await press(page.getByRole("dialog"), "Take back the import");
    await page.getByRole("link", { name: "Taking it back waits for a review" }).click();
    await expect(page.getByText("You sign this yourself")).toBeVisible();
    await inspect(page, "sign-off");
    expect(await search()).toHaveLength(6);

    await page.getByRole("button", { name: /^Sign off/ }).click();
    await expect.poll(search).toMatchObject([{ party: "Lindwurm Druck KG" }]);
    expect(await numbersOf("paid")).toEqual([]);
    await openWorkspace(page, importPage);
    await expect(page.getByText("Taken back: 5 transactions removed.")).toBeVisible();
  });
});
