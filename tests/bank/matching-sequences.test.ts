import { sum } from "@prokura/core";
import { sql } from "drizzle-orm";
import fc from "fast-check";
import { expect, it } from "vitest";
import { useApp } from "../runner/support";
import { newMatcher } from "./matching-support";

const app = useApp();
const [seed, runs] = [Number(process.env.MATCHING_SEED ?? 8), Number(process.env.MATCHING_RUNS ?? 5)];

/** Two invoices, two bills, a credit note and a receipt, with payments that fit them, or nearly. No party sets the categoriser off. */
async function newScene() {
  const bank = await newMatcher(app);
  const first = await bank.bill(1000, { cashDiscountPercent: 2, cashDiscountDays: 14 });
  const second = await bank.bill(100);
  await bank.owe({ reference: "QB-88123" });
  await bank.owe({ amount: 11.9, creditNote: true });
  await bank.owe({
    vendor: "Lumen Inc",
    vendorCountry: "US",
    currency: "USD",
    amount: 100,
    exchangeRate: 1.25,
  });
  await bank.putReceipt({ merchant: "Kiosk" });
  const payments = [
    [116620, first],
    [130900, `${first} ${second}`],
    [5000, second],
    [-11900, "QB-88123"],
    [-10710, ""],
    [1190, ""],
    [-8300, "100,00 USD"],
  ];
  await bank.putAll(payments.map(([amount, memo]) => ({ amount, memo, party: "" })));
  return bank;
}

const one = fc.constantFrom;
const maybe = (some) => fc.option(some, { nil: undefined, freq: 2 });
const call = (action, fields, weight = 1) => ({
  weight,
  arbitrary: fc.record({ action: one(action), input: fc.record(fields) }),
});
const transaction = fc.integer({ min: 1, max: 7 });
const category = one("sales", "office", "private", "bankFees");
const terms = {
  amount: fc.option(one(20, 50), { nil: undefined, freq: 2 }),
  cashDiscount: maybe(fc.boolean()),
  rest: maybe(category),
};
const linking = (transaction, documents) => ({ transaction, documents, ...terms });

const step = fc.oneof(
  call("transaction.link_invoice", linking(one(1, 2, 3, 4), one([1], [2], [1, 2])), 4),
  call("transaction.link_invoice", linking(one(4, 5, 6), one(["ER-1"], ["ER-2"], ["ER-1", "ER-2"])), 3),
  call("transaction.link_invoice", { transaction: one(7), documents: one("ER-3"), amount: maybe(one(90)) }),
  call("transaction.link_invoice", { transaction, unlink: one(true) }, 3),
  call("transaction.categorize", { transaction, category }, 2),
  call("transaction.split", { transaction, parts: one("1/3 Telefon; Rest privat") }),
  call("transaction.verify", { transaction: one([1, 2, 3], [4, 5, 6, 7]) }),
  call("transaction.update", { transaction, amount: one(50, 119) }),
  call("transaction.create", { account: one("Geschäftskonto"), amount: one(-119), category }),
  call("transaction.delete", { transaction }),
  call("receipt.link_transaction", { receipt: one(1), transaction, unlink: maybe(one(true)) }),
  call("invoice.mark_paid", { invoice: one(1, 2), amount: maybe(one(50)) }, 2),
  call("bill.mark_paid", { bill: one("ER-1", "ER-2") }),
  call("bill.mark_paid", { bill: one("ER-3"), euros: one(85) }),
  call("match", {}, 2),
  call("history.undo", { back: one(1, 1, 1, 2, 3, 5) }, 5),
);

/** What the records say that the ledger must hold, worked out without it. */
async function expectSound(bank) {
  const [transactions, matches, payments, billPayments, invoices, bills] = await Promise.all(
    ["transactions", "matches", "payments", "bill_payments", "invoices", "bills"].map((table) =>
      bank.rows(table),
    ),
  );
  const total = (rows, column) => sum(rows.map((row) => Number(row[column])));
  const onBank = transactions.map(({ id, amount, status, parts }) => {
    const matched = total(
      matches.filter(({ transaction_id }) => transaction_id === id),
      "amount",
    );
    if (status === "open") return matched;
    expect(matched + total(parts, "amount")).toBe(Number(amount));
    return Number(amount);
  });
  for (const { id, gross, open } of invoices) {
    expect(
      total(
        payments.filter(({ invoice_id }) => invoice_id === id),
        "amount",
      ),
    ).toBe(gross - open);
    expect(open >= 0 && gross - open >= 0).toBe(true);
  }
  for (const { id, gross, open } of bills) {
    const own = billPayments.filter(({ bill_id }) => bill_id === id);
    expect(total(own, "amount") + total(own, "cash_discount")).toBe(gross - open);
    expect(open / gross >= 0 && open / gross <= 1).toBe(true);
  }
  const moved = sum(matches.map(({ amount, euros }) => Number(euros ?? amount)));
  const { bank: balance = 0, receivables = 0, moneyInTransit = 0 } = await bank.balances();
  expect({ balance, receivables, moneyInTransit }).toEqual({
    balance: sum(onBank),
    receivables: total(invoices, "open"),
    moneyInTransit: total(payments, "euros") - total(billPayments, "euros") - moved,
  });
  const overdrawn = sql`select from matches left join payments on payments.id = payment_id left join bill_payments on bill_payments.id = bill_payment_id
    where matches.company_id = ${bank.id} group by payments.id, bill_payments.id
    having abs(sum(coalesce(matches.euros, matches.amount))) > abs(coalesce(payments.euros, bill_payments.euros))
      or payments.id in (select reverses_id from payments)`;
  expect(await bank.query(overdrawn)).toEqual([]);
}

/** Brings a transaction for each payment that still waits for one. */
async function bringMissing(bank) {
  const waiting = await bank.query(sql`select owner, (euros - coalesce(
      (select sum(coalesce(euros, amount)) from matches where money.id in (payment_id, bill_payment_id)), 0))::int as amount
    from (select id, company_id, invoice_id as owner, euros from payments where reverses_id is null
        and id not in (select reverses_id from payments where reverses_id is not null)
      union all select id, company_id, bill_id, -euros from bill_payments) money where company_id = ${bank.id}`);
  for (const { owner, amount } of waiting.filter(({ amount }) => amount !== 0)) {
    await bank.link(await bank.put({ amount, party: "" }), owner);
  }
}

it("counts nothing twice, whatever is linked, changed and undone in whatever order", {
  timeout: runs * 60_000,
}, async () => {
  const done = new Set();
  const property = fc.asyncProperty(fc.array(step, { minLength: 35, maxLength: 35 }), async (steps) => {
    const bank = await newScene();
    const history = [];
    for (const { action, input } of steps) {
      const before = await bank.balances();
      const target = history.at(-input.back);
      if (action === "history.undo" && !target) continue;
      if (action === "match") await bank.match(...(await bank.rows("transactions")));
      const { revision, problems } =
        action === "match"
          ? {}
          : await bank.run(action, target && input.back ? { revision: target.revision } : input);
      if (input.back === 1) expect([problems, await bank.balances()]).toEqual([undefined, target.before]);
      const [matching] = await bank.query(
        sql`select max(revision) as revision from changes where company_id = ${bank.id}`,
      );
      if (!revision && (action !== "match" || matching.revision < (await bank.row()).revision)) {
        expect(await bank.balances()).toEqual(before);
        continue;
      }
      history.push({ revision: matching.revision, before });
      done.add(action);
      await expectSound(bank);
    }
    await bringMissing(bank);
    await expectSound(bank);
    expect(await bank.balances()).not.toHaveProperty("moneyInTransit");
  });
  await fc.assert(property, { seed, numRuns: runs, endOnFailure: true });
  expect(done.size).toBe(12);
});
