import { asShown, readHome, readTransactionFilter, readTransactions } from "@prokura/books";
import { categories, vats, vatsFor } from "@prokura/books/categories";
import { anyRole, reading, runAction, sum } from "@prokura/core";
import {
  billPayments,
  bills,
  matches,
  missingReceipts,
  receiptLinks,
  transactionSums,
  transactions,
  vendors,
} from "@prokura/db";
import { eq, inArray } from "drizzle-orm";
import fc from "fast-check";
import { afterAll, beforeAll, expect, test } from "vitest";
import { sharesOfParts } from "../../packages/books/src/ledger/part-shares";
import { verdict } from "../runner/support";
import { startApp, type TestApp } from "../support/app";
import { ago, newBank } from "./support";

let app: TestApp;
beforeAll(async () => {
  app = await startApp();
});
afterAll(() => app.stop());

const read = ({ owner }, work) => reading(app.platform, { actor: owner, roles: anyRole }, work);
const booked = (category, vat, amount = -11900) => ({
  amount,
  status: "booked",
  parts: [{ amount, category, vat }],
});

test("pages and totals agree with a plain scan, after changes and deletions too", async () => {
  const bank = await newBank(app);
  const accounts = [bank.account, await bank.addAccount({ name: "Kasse", kind: "cash" })];
  const kinds = fc.constantFrom([], ["software"], ["private"], ["software", "private"], ["office", "office"]);
  const row = fc.record({
    accountId: fc.constantFrom(...accounts.map(({ id }) => id)),
    bookedOn: fc.oneof(fc.nat(5), fc.nat(800)).map(ago),
    amount: fc.constantFrom(-11900, -4998, 700, 238000),
    party: fc.constantFrom("Müller & Söhne", "MUELLER BAU", "Hafenstraße 7 GbR", "Quendel"),
    status: fc.constantFrom("new", "open", "suggested", "booked", "checked"),
    kinds,
  });
  const put = await bank.putAll(
    fc.sample(row, { numRuns: 120, seed: 8 }).map(({ kinds, ...one }) => ({
      ...one,
      parts: kinds.map((category) => ({ category, amount: one.amount / kinds.length, vat: "none" })),
    })),
  );
  const every = (nth) =>
    inArray(
      transactions.id,
      put.filter((_, at) => at % nth === 0).map(({ id }) => id),
    );
  await bank.inWrite(async ({ tx }) => {
    await tx
      .update(transactions)
      .set({ status: "checked", bookedOn: ago(40) })
      .where(every(5));
    await tx.delete(transactions).where(every(7));
  });
  const all = await read(bank, ({ tx }) => tx.select().from(transactions));

  const searches = {
    muller: ({ party }) => /^m/i.test(party),
    "söhne MUELLER": ({ party }) => party.endsWith("Söhne"),
    hafenstrasse: ({ party }) => party.startsWith("Hafen"),
    "49,98 €": ({ amount }) => amount === -4998,
    "u-12": ({ number }) => number === 12,
  };
  const statuses = {
    unchecked: /new|open|suggested|booked/,
    unbooked: /new|open|suggested/,
    checked: /checked/,
  };
  const maybe = (values) => fc.option(values, { nil: undefined, freq: 2 });
  const filter = fc.record({
    search: maybe(fc.constantFrom(...Object.keys(searches))),
    status: maybe(fc.constantFrom(...Object.keys(statuses))),
    from: maybe(fc.integer({ min: 30, max: 800 }).map(ago)),
    to: maybe(fc.nat(30).map(ago)),
    direction: maybe(fc.constantFrom("in", "out")),
    category: maybe(fc.constantFrom("software", "office")),
    account: maybe(fc.constant("Kasse")),
    least: fc.constantFrom(undefined, undefined, undefined, 50),
  });
  for (const given of [{}, ...fc.sample(filter, { numRuns: 60, seed: 8 })]) {
    const { search, status, from = "", to = "9", direction, category, account, least = 0 } = given;
    const shareOf = ({ parts, amount }) =>
      category ? sum(parts.filter((part) => part.category === category).map((part) => part.amount)) : amount;
    const wanted = all
      .filter((one) => !search || searches[search](one))
      .filter(
        (one) => (!status || statuses[status].test(one.status)) && one.bookedOn >= from && one.bookedOn <= to,
      )
      .filter((one) => (!direction || (direction === "out") === one.amount < 0) && shareOf(one) !== 0)
      .filter((one) => (!account || one.accountId === accounts[1].id) && Math.abs(one.amount) >= least * 100)
      .sort((one, other) => other.bookedOn.localeCompare(one.bookedOn) || other.number - one.number);
    const found = [];
    let list = { next: undefined };
    do {
      list = await read(bank, async (context) =>
        readTransactions(context, await readTransactionFilter(context, { ...given, after: list.next }), 15),
      );
      found.push(...list.transactions.map(({ number }) => number));
    } while (list.next);
    expect(found, JSON.stringify(given)).toEqual(wanted.map(({ number }) => number));
    expect(list.totals[status ?? "all"], JSON.stringify(given)).toEqual({
      count: wanted.length,
      moneyIn: sum(wanted.map((one) => Math.max(shareOf(one), 0))),
      moneyOut: sum(wanted.map((one) => Math.max(-shareOf(one), 0))),
      unvalued: 0,
    });
  }

  await bank.inWrite(({ tx }) => tx.delete(transactions));
  const left = await read(bank, async ({ tx }) => [
    await tx.$count(transactionSums),
    await tx.$count(missingReceipts),
  ]);
  expect(left).toEqual([0, 0]);
});

test("the database asks for a receipt where the categories do, with the input tax that the ledger takes", async () => {
  const bank = await newBank(app);
  const parts = Object.keys(categories).flatMap((category) =>
    vatsFor(category).flatMap((vat) =>
      [{}, { smallBusiness: true }, { tax: -1234 }].map((more) => ({
        amount: -12345,
        category,
        vat,
        ...more,
      })),
    ),
  );
  const put = await bank.putAll(
    parts.map((part) => ({ amount: part.amount, status: "booked", parts: [part] })),
  );
  const missing = await read(bank, ({ tx }) => tx.select().from(missingReceipts));
  for (const { id, parts } of put) {
    const shares = sharesOfParts(parts, { amount: 1, original: 1 });
    const tax = shares.find(({ part, account }) => part === "tax" && account !== "outputVat");
    const deducts = tax || (vats[parts[0].vat].owedAs && !parts[0].smallBusiness);
    const isNeeded = deducts || !categories[parts[0].category].needsNoReceipt;
    expect(missing.find(({ transactionId }) => transactionId === id)?.inputTax, JSON.stringify(parts)).toBe(
      isNeeded ? 0 - (tax?.amount ?? 0) : undefined,
    );
  }
});

test("a receipt is missing until one is linked, its bill has one, or a person says there is none", async () => {
  const bank = await newBank(app);
  const companyId = bank.owner.companyId;
  const [linked, excused, paying] = await bank.putAll([
    booked("software", "vat19"),
    booked("fares", "vat7", -10700),
    { amount: -5950, status: "booked" },
    booked("rent", "none"),
    {},
  ]);
  const receipt = await bank.putReceipt();
  const missing = async () => {
    const { count, inputTaxAtStake, withoutCategory, transactions } = await bank.done(
      "receipt.find_missing",
      {},
    );
    expect([count, withoutCategory]).toEqual([transactions.length, 1]);
    return [inputTaxAtStake, ...transactions.map(({ transaction }) => transaction)];
  };
  await bank.inWrite(async ({ tx }) => {
    const [vendor] = await tx
      .insert(vendors)
      .values({ companyId, number: 70001, name: "Quendel", nameKey: "quendel" })
      .returning();
    const owed = { gross: 11900, open: 5950, parts: [{ amount: 11900, category: "goods", vat: "vat19" }] };
    const [bill] = await tx
      .insert(bills)
      .values({ companyId, number: 1, vendorId: vendor.id, issuedOn: ago(3), status: "open", ...owed })
      .returning();
    const [payment] = await tx
      .insert(billPayments)
      .values({ companyId, billId: bill.id, paidOn: ago(0), amount: 5950, euros: 5950 })
      .returning();
    await tx
      .insert(matches)
      .values({ companyId, transactionId: paying.id, billPaymentId: payment.id, amount: -5950 });
  });
  expect(await missing()).toEqual([35.5, "U-3", "U-2", "U-1"]);
  const { tasks, months, unbooked } = await read(bank, readHome);
  expect(tasks.map(({ words }) => words.en)).toEqual(
    expect.arrayContaining(["5 transactions are waiting for review", "3 receipts are missing"]),
  );
  expect([months.at(-1).spent, unbooked]).toEqual([11900 + 10700 + 5950 + 11900, 1]);

  await bank.inWrite(async ({ tx }) => {
    await tx.insert(receiptLinks).values({ companyId, transactionId: linked.id, receiptId: receipt.id });
    await tx
      .update(transactions)
      .set({ withoutReceipt: "Automat defekt" })
      .where(eq(transactions.id, excused.id));
    await tx.update(bills).set({ receiptId: receipt.id });
  });
  expect(await missing()).toEqual([0]);
  expect(await bank.done("transaction.get", { transaction: "U-3" })).toMatchObject({
    pays: [{ kind: "bill", number: "ER-1", amount: -59.5 }],
    receipts: [{ receipt: "B-1" }],
  });
  await bank.inWrite(({ tx }) => tx.delete(receiptLinks));
  expect(await missing()).toEqual([19, "U-1"]);
});

test("a search keeps to its company, cuts long texts, and says what it cannot read", async () => {
  const [bank, other] = [await newBank(app), await newBank(app)];
  await other.put({ memo: "Miete" });
  await bank.putAll([
    { memo: `Miete ${"x".repeat(2000)}`, partyIban: "DE89370400440532013000" },
    { currency: "USD", amount: -2000 },
  ]);
  for (const search of ["MIETE", "de89 3704 0044", "119"]) {
    const { count, transactions } = await bank.done("transaction.search", { search });
    expect([count, transactions[0].memo.length]).toEqual([1, 100]);
  }
  expect(await bank.done("transaction.search", { search: "(*\\" })).toMatchObject({ count: 0 });
  expect(await bank.done("transaction.search", {})).toMatchObject({
    totalEuros: { out: 119 },
    withoutEuroValue: 1,
  });
  expect(verdict(await bank.run("transaction.search", { after: "x" }))).toBe("unknownPage");
  expect(verdict(await bank.run("transaction.search", { least: 5, most: 1 }))).toBe("amountsReversed");
});

test("a page confirms only the categories that it showed", async () => {
  const bank = await newBank(app);
  const suggested = { ...booked("office", "vat19"), status: "suggested", reason: { by: "assistant" } };
  const rows = await bank.putAll([suggested, suggested]);
  const confirm = (seen) =>
    runAction(app.platform, bank.owner, {
      action: "transaction.verify",
      input: { transaction: rows.map(({ id }) => id), shown: seen.map(asShown) },
    });
  const statuses = () => Promise.all(rows.map(async (row) => (await bank.transaction(row)).status));

  const stale = await confirm([rows[0], { ...rows[1], ...booked("office", "vat7") }]);
  expect(stale.problems).toMatchObject([{ code: "conflict" }]);
  expect(await statuses()).toEqual(["suggested", "suggested"]);
  await confirm(rows);
  expect(await statuses()).toEqual(["checked", "checked"]);
});
