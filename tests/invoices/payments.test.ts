import { openOn } from "@prokura/books";
import { sum } from "@prokura/core";
import { sql } from "drizzle-orm";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { useApp } from "../runner/support";
import { ago, newBooks, work } from "./ledger-support";

const app = useApp();
const longAgo = { lines: [work(1000)], issuedOn: ago(200), suppliedFrom: ago(200) };

describe("a payment", () => {
  it("is all that is open unless said, never more, and the statement says what was open when", async () => {
    const books = await newBooks(app);
    const invoice = await books.issue(longAgo);
    const pay = (input) => books.tryTo("invoice.mark_paid", { invoice, ...input });
    expect([await pay({ amount: 1190.01 }), await pay({ amount: 0 })]).toEqual(["moreThanOpen", "noAmount"]);
    expect(await pay({ paidOn: ago(3650) })).toBe("paidLongBefore");
    expect(await pay({ amount: 190, paidOn: ago(10) })).toBe("done");
    await books.done("history.undo", {
      revision: await books.write("invoice.mark_paid", { invoice, amount: 7 }),
    });
    expect([
      await pay({ amount: "400,00", paidOn: ago(20), method: "cash" }),
      await pay({}),
      await pay({}),
    ]).toEqual(["done", "done", "nothingOpen"]);
    const statement = await books.statement(invoice);
    expect(statement.map(({ open }) => open)).toEqual([1190_00, 790_00, 600_00, 0]);
    expect([21, 20, 1].map((days) => openOn(statement, ago(days)))).toEqual([1190_00, 790_00, 600_00]);
    expect(await books.balances()).toMatchObject({ cash: 400_00, moneyInTransit: 790_00 });
    expect((await books.invoice(invoice)).status).toBe("paid");
    expect(await books.tryTo("invoice.mark_paid", { invoice: await books.draft() })).toBe("notIssued");
  });

  it("takes the agreed cash discount, and no large shortfall for one", async () => {
    const books = await newBooks(app);
    const invoice = await books.issue({ lines: [work(1000)], cashDiscountPercent: 2, cashDiscountDays: 7 });
    expect(await books.tryTo("invoice.mark_paid", { invoice, amount: 1000, cashDiscount: true })).toBe(
      "discountTooLarge",
    );
    const card = await books.card("invoice.mark_paid", { invoice, cashDiscount: true });
    expect(card.rows).toMatchObject({ Payment: "1.166,20 €", "Cash discount": "23,80 €", Open: "0,00 €" });
    await card.approve();
    expect(await books.balances()).toEqual({
      moneyInTransit: 1166_20,
      cashDiscounts: 20_00,
      sales: -1000_00,
      outputVat: -186_20,
    });
  });

  it("in a foreign currency needs the euros that came in", async () => {
    const books = await newBooks(app);
    const invoice = await books.issue({ lines: [work(1000)], currency: "USD", exchangeRate: 1.25 });
    const pay = (input) => books.tryTo("invoice.mark_paid", { invoice, ...input });
    for (const amount of ["940 €", "£940", "940 CHF"])
      expect(await pay({ amount, euros: 940 })).toBe("otherCurrency");
    expect([
      await pay({}),
      await pay({ euros: 9400 }),
      await pay({ amount: "1.190 USD", euros: 940 }),
    ]).toEqual(["eurosNeeded", "eurosImplausible", "done"]);
    expect(await books.balances()).toEqual({
      moneyInTransit: 940_00,
      exchangeLosses: 12_00,
      sales: -800_00,
      outputVat: -152_00,
    });
  });

  it("is undone and redone, but never into an overpayment or past its refund", async () => {
    const books = await newBooks(app);
    const invoice = await books.issue();
    const paid = await books.write("invoice.mark_paid", { invoice });
    await books.done("history.undo", { revision: await books.write("history.undo", { revision: paid }) });
    const undone = await books.write("history.undo", { revision: paid });
    const again = await books.write("invoice.mark_paid", { invoice });
    expect(await books.tryTo("history.undo", { revision: paid })).toBe("alreadyUndone");
    expect(await books.tryTo("history.undo", { revision: undone })).toBe("moreThanOpen");
    await books.done("invoice.cancel", { invoice });
    await books.done("invoice.mark_paid", { invoice });
    expect(await books.tryTo("history.undo", { revision: again })).toBe("refundedSince");
  });

  it("that was a mistake is also taken off the invoice to which it has moved", async () => {
    const books = await newBooks(app);
    const invoice = await books.issue({ lines: [work(1000)] });
    const mistake = await books.write("invoice.mark_paid", { invoice, amount: 500 });
    await books.done("invoice.mark_paid", { invoice, amount: 190 });
    const { draft } = await books.done("invoice.cancel", { invoice, newDraft: true });
    await books.done("invoice.issue", { invoice: draft.id });
    await books.done("history.undo", { revision: mistake });
    expect([(await books.invoice(invoice)).open, (await books.invoice(draft.id)).open]).toEqual([0, 1000_00]);
    expect(await books.balances()).toMatchObject({ receivables: 1000_00, moneyInTransit: 190_00 });
  });
});

it("a write-off gives the VAT back in its month, and late money is taxed in its own", async () => {
  const books = await newBooks(app);
  const invoice = await books.issue(longAgo);
  expect(await books.done("invoice.write_off", { invoice, lostOn: ago(100) })).toMatchObject({
    status: "writtenOff",
    open: 0,
  });
  expect(await books.done("invoice.mark_paid", { invoice, amount: 119 })).toMatchObject({
    status: "writtenOff",
    open: 0,
  });
  const [supplied, lost, now] = [200, 100, 0].map((days) => ago(days).slice(0, 7));
  expect(await books.vat("soll_on")).toEqual({ [supplied]: 190_00, [lost]: -190_00, [now]: 19_00 });
  expect(await books.vat("ist_on")).toEqual({ [now]: 19_00 });
  expect((await books.balances()).badDebts).toBe(900_00);
});

it("money that turns out to have come before a write-off does not date the loss back", async () => {
  const books = await newBooks(app);
  const invoice = await books.issue(longAgo);
  await books.done("invoice.write_off", { invoice });
  await books.done("invoice.mark_paid", { invoice, amount: 119, paidOn: ago(100) });
  const [supplied, lost] = [200, 0].map((days) => ago(days).slice(0, 7));
  expect(await books.vat("soll_on")).toEqual({ [supplied]: 190_00, [lost]: -171_00 });
});

it("a card for late money books no other amount than it showed", async () => {
  const books = await newBooks(app);
  const invoice = await books.issue(longAgo);
  await books.done("invoice.write_off", { invoice });
  const card = await books.card("invoice.mark_paid", { invoice });
  await books.done("invoice.mark_paid", { invoice, amount: 119 });
  expect([card.rows.Payment, await card.approve()]).toEqual(["1.190,00 €", "outdated"]);
});

it("writes off what was refunded on a final invoice and is owed again", async () => {
  const books = await newBooks(app);
  await books.done("invoice.mark_paid", { invoice: await books.issue({ kind: "deposit" }) });
  const invoice = await books.issue({ kind: "final" });
  const credit = await books.done("invoice.credit", { invoice, amount: 100 });
  const refunded = await books.write("invoice.mark_paid", { invoice });
  await books.done("history.undo", { revision: await books.write("history.undo", { revision: refunded }) });
  await books.done("invoice.cancel", { invoice: credit.id });
  expect(await books.done("invoice.write_off", { invoice })).toMatchObject({ open: 0, writtenOff: 119 });
});

it("keeps the receivable, what is open and the payments in step through any sequence", async () => {
  const books = await newBooks(app);
  const step = fc.record({
    act: fc.constantFrom(
      "pay",
      "pay",
      "pay",
      "credit",
      "credit",
      "write_off",
      "undo",
      "undo",
      "undo",
      "cancel",
    ),
    percent: fc.constantFrom(17, 33, 50, 97, 100),
    pick: fc.nat(9),
  });
  const outcomes = new Set();
  for (const [run, steps] of fc
    .sample(fc.array(step, { minLength: 9, maxLength: 9 }), { seed: 7, numRuns: 14 })
    .entries()) {
    const exchangeRate = run % 2 ? 1.0856 : undefined;
    const invoice = await books.issue({
      lines: [work(333.33), work(77.77, 7)],
      exchangeRate,
      currency: exchangeRate && "USD",
    });
    const revisions = [];
    for (const { act, percent, pick } of steps) {
      const amount =
        Math.round((Math.abs((await books.invoice(invoice)).open || 10_00) * percent) / 100) / 100;
      const result = await books.run(
        ...{
          pay: [
            "invoice.mark_paid",
            { invoice, amount, euros: exchangeRate && amount, cashDiscount: percent === 97 },
          ],
          credit: ["invoice.credit", { invoice, percent, rate: [undefined, 19, 7][pick % 3] }],
          write_off: ["invoice.write_off", { invoice, amount }],
          cancel: ["invoice.cancel", { invoice }],
          undo: ["history.undo", { revision: revisions[pick % revisions.length] }],
        }[act],
      );
      if (result.outcome !== "done") continue;
      revisions.push(result.revision);
      outcomes.add(act);

      const [rows, payments, balances] = [
        await books.rows("invoices"),
        await books.rows("payments"),
        await books.balances(),
      ];
      const total = (all, column) => sum(all.map((row) => Number(row[column])));
      const issued = rows.filter(({ number }) => number);
      expect(balances.receivables ?? 0).toBe(total(rows, "open_euros"));
      expect(balances.moneyInTransit ?? 0).toBe(total(payments, "euros"));
      expect(total(rows, "open")).toBe(total(issued, "gross") - total(payments, "amount"));
      expect(issued.filter(({ status, open }) => (status === "open") !== Number(open) > 0)).toEqual([]);
    }
  }
  expect(outcomes.size).toBe(5);
  const unsettled = await books.query(
    sql`select from postings join ledger_entries on ledger_entries.id = entry_id join invoices on invoices.id = invoice_id
        where invoices.company_id = ${books.id} and open = 0 and account = 'receivables'
        group by invoice_id, rate, part having sum(amount) <> 0`,
  );
  expect(unsettled).toEqual([]);
}, 180_000);
