import { describe, expect, it } from "vitest";
import { useApp } from "../runner/support";
import { importing } from "./imports-support";
import { newMatcher } from "./matching-support";
import { ago } from "./support";

const app = useApp();
const sold = { sales: -100000, outputVat: -19000 };
const deducted = { bank: -11900, office: 10000, inputVat: 1900 };
const undeducted = { bank: -11900, office: 11900 };
const remark = { transaction: 1, withoutReceipt: "Verloren" };

describe("where there is no receipt", () => {
  it("no input tax is deducted, until the remark goes or a receipt comes", async () => {
    const bank = await newMatcher(app);
    await bank.put();
    await bank.write("transaction.categorize", { transaction: 1, category: "office" });
    expect(await bank.undoably("transaction.update", remark)).toEqual(undeducted);
    expect(await bank.undoably("transaction.update", { ...remark, withoutReceipt: null })).toEqual(deducted);
    await bank.write("transaction.update", remark);
    await bank.putReceipt();
    expect(await bank.undoably("receipt.link_transaction", { receipt: 1, transaction: 1 })).toEqual(deducted);
    expect(await bank.undoably("receipt.link_transaction", { receipt: 1, unlink: true })).toEqual(undeducted);
  });

  it.each([
    [-10000, "software", "euService", { software: 10000, inputVat: 1900, outputVat: -1900 }],
    [119000, "sales", "vat19", sold],
    [11900, "office", "vat19", { office: -10000, inputVat: -1900 }],
    [-1900, "importVat", "none", { goods: 1900 }],
  ])("%i for %s with %s is posted as %j", async (amount, category, vat, expected) => {
    const bank = await newMatcher(app);
    await bank.put({ amount, withoutReceipt: "Verloren" });
    await bank.write("transaction.categorize", { transaction: 1, category, vat });
    expect(await bank.balances()).toEqual({ ...expected, bank: amount });
  });

  it("a bill without a document has none either, as long as that transaction pays it", async () => {
    const bank = await newMatcher(app);
    await bank.owe();
    await bank.write("bill.mark_paid", { bill: "ER-1" });
    await bank.put({ withoutReceipt: "Verloren" });
    const link = { transaction: 1, documents: "ER-1" };
    expect(await bank.undoably("transaction.link_invoice", link)).toEqual(undeducted);
    expect(await bank.undoably("transaction.link_invoice", { ...link, unlink: true })).toMatchObject({
      inputVat: 1900,
    });
    await bank.write("transaction.link_invoice", link);
    expect(await bank.undoably("transaction.update", { ...remark, withoutReceipt: null })).toEqual(deducted);
    await bank.write("transaction.update", remark);
    await bank.putReceipt();
    expect(await bank.undoably("receipt.link_transaction", { receipt: 1, transaction: 1 })).toEqual(deducted);
  });
});

describe("money that was checked before its document came", () => {
  async function invoicedAfter(days) {
    const bank = await newMatcher(app);
    await bank.income(119000, { bookedOn: ago(10 + days) });
    await bank.write("transaction.categorize", { transaction: 1, category: "sales" });
    await bank.bill();
    await importing(app, bank).categorised();
    return bank;
  }

  it("pays the invoice where that is sure, which can be undone by itself", async () => {
    const bank = await invoicedAfter(2);
    expect([await bank.invoices(), await bank.balances()]).toEqual([["paid 0"], { ...sold, bank: 119000 }]);
    await bank.undo((await bank.audit()).at(-1).revision);
    expect([await bank.invoices(), await bank.statuses()]).toEqual([["open 119000"], ["checked"]]);
  });

  it("waits for a person where it is not, and keeps what they then say", async () => {
    const bank = await invoicedAfter(20);
    const [row] = await bank.rows("transactions");
    expect(row).toMatchObject({ status: "open", reason: { by: "likelyMatch" } });
    expect(await bank.balances()).toEqual({ ...sold, receivables: 119000 });
    expect((await bank.match(row)).likely.size).toBe(1);
    await bank.write("transaction.categorize", { transaction: 1, category: "sales" });
    await bank.write("invoice.mark_paid", { invoice: row.reason.document });
    expect(await bank.statuses()).toEqual(["checked"]);
  });

  it("waits for a person where either of two debits may pay a new bill", async () => {
    const bank = await newMatcher(app);
    await bank.putAll([{}, {}]);
    await bank.write("transaction.categorize", { transaction: [1, 2], category: "office" });
    const before = await bank.balances();
    const entering = await bank.owe();
    expect(await bank.statuses()).toEqual(["open", "open"]);
    expect(await bank.balances()).toEqual({ office: 10000, inputVat: 1900, payables: -11900 });
    await bank.undo(entering);
    expect(await bank.balances()).toEqual(before);
  });
});

it("a bill that is paid twice with its cash discount is no second cost", async () => {
  const bank = await newMatcher(app);
  await bank.owe({ reference: "R-204711", cashDiscountPercent: 2, cashDiscountDays: 10 });
  const payment = { amount: -11662, memo: "R-204711" };
  await bank.match(await bank.put(payment));
  const { likely } = await bank.match(await bank.put(payment));
  expect([await bank.bills(), [...likely.values()]]).toEqual([["paid 0"], ["ER-1"]]);
});

describe("a receipt leaves a sale its VAT", () => {
  it("where it is for the fee that was kept from the payout", async () => {
    const bank = await newMatcher(app);
    await bank.income(117000, { party: "Stripe" });
    const parts = [
      { amount: 1190, category: "sales" },
      { amount: -20, category: "bankFees" },
    ];
    await bank.write("transaction.split", { transaction: 1, parts });
    await bank.putReceipt({ gross: 2000, rates: [{ rate: 0, net: 2000, tax: 0 }] });
    await bank.write("receipt.link_transaction", { receipt: 1, transaction: 1 });
    expect(await bank.balances()).toEqual({ ...sold, bankFees: 2000, bank: 117000 });
  });

  it("where it covers only a part", async () => {
    const bank = await newMatcher(app);
    await bank.income(119000);
    await bank.write("transaction.categorize", { transaction: 1, category: "sales" });
    await bank.putReceipt();
    await bank.write("receipt.link_transaction", { receipt: 1, transaction: 1 });
    expect(await bank.balances()).toEqual({ ...sold, bank: 119000 });
  });
});
