import { addDays, anyRole, sum, writing } from "@prokura/core";
import { ledgerViews, taxSettings } from "@prokura/db";
import { sql } from "drizzle-orm";
import fc from "fast-check";
import { beforeAll, expect, it } from "vitest";
import { bookAll, entriesWhere } from "../../packages/books/src/ledger/journal";
import { postReversal } from "../../packages/books/src/ledger/rules";
import { sumsOver } from "../../packages/books/src/ledger/sums";
import { allAccounts, places } from "../../packages/books/src/reports/places";
import { newBooks } from "../invoices/ledger-support";
import { useApp } from "../runner/support";
import { figureAt, reportsOf } from "./support";

const app = useApp();
const seed = 9;
const days = fc.nat(700).map((count) => addDays("2023-01-01", count));
const periods = fc.tuple(days, fc.nat(300)).map(([from, length]) => ({ from, to: addDays(from, length) }));
const maybeDay = fc.option(days, { freq: 3 });

const postings = fc
  .record({
    account: fc.constantFrom(...allAccounts),
    amount: fc.integer({ min: -500_000, max: 500_000 }),
    rate: fc.constantFrom(7, 19),
    part: fc.constantFrom("net", "tax"),
    sollOn: maybeDay,
    istOn: maybeDay,
    cashOn: maybeDay,
  })
  .map((one) => ({
    ...one,
    original: one.amount,
    taxCase: "domestic",
    part: one.account === "outputVat" ? "tax" : one.part,
    cashOn: places[one.account].cash ? one.cashOn : null,
  }));

const entries = fc.tuple(days, postings, postings).map(([bookedOn, one, other]) => ({
  kind: "transaction",
  voucher: "U-1",
  currency: "EUR",
  bookedOn,
  postings: [one, { ...other, amount: -one.amount, original: -one.amount }],
}));

/** Random entries of two years. Some are reversed on their own days, and some later. */
async function randomBooks(legalForm: string, fiscalYearStart: number) {
  const books = await newBooks(app, { details: { legalForm } });
  await app.platform.db.unsafeOwner.insert(taxSettings).values({ companyId: books.id, fiscalYearStart });
  const access = { actor: books.owner, roles: anyRole };
  const journal = await writing(app.platform, access, { action: "transaction.create" }, async (context) => {
    await bookAll(context, fc.sample(entries, { seed, numRuns: 150 }));
    const reversed = (await entriesWhere(context, sql`true`)).slice(0, 50);
    const reversals = reversed.map(({ id, createdAt, postings, ...entry }, at) => {
      const from = at % 2 ? addDays(entry.bookedOn, 2 * at) : undefined;
      return {
        ...entry,
        bookedOn: from ?? entry.bookedOn,
        reversesId: id,
        postings: postReversal(postings, from),
      };
    });
    await bookAll(context, reversals);
    return entriesWhere(context, sql`true`);
  });
  return { ...books, ...reportsOf(books), journal };
}

let company: Awaited<ReturnType<typeof randomBooks>>;
let freelancer: Awaited<ReturnType<typeof randomBooks>>;
beforeAll(async () => {
  company = await randomBooks("gmbh", 7);
  freelancer = await randomBooks("freelancer", 1);
});

const postingsOf = ({ journal }, view, { from, to }) =>
  journal
    .flatMap(({ bookedOn, postings }) =>
      postings.map((one) => ({ ...one, day: { ...one, bookedOn }[`${view}On`] })),
    )
    .filter(({ day }) => day && day >= from && day <= to);

function byKind(rows) {
  const sums = {};
  for (const { month, day = month, account, rate, part, amount } of rows) {
    const kind = `${day.slice(0, 7)} ${account} ${rate} ${part}`;
    sums[kind] = (sums[kind] ?? 0) + amount;
  }
  return Object.fromEntries(Object.entries(sums).filter(([, amount]) => amount !== 0));
}

it("the sums of any period and view are those of its postings", async () => {
  const agrees = async (view, period) => {
    const sums = await company.read((context) => sumsOver(context, view, period));
    expect(byKind(sums)).toEqual(byKind(postingsOf(company, view, period)));
  };
  await fc.assert(fc.asyncProperty(fc.constantFrom(...ledgerViews), periods, agrees), { seed, numRuns: 80 });
});

it("the balance sheet and the trial balance balance on any day, and their lines add up", async () => {
  const balances = async (isCompany, day) => {
    const books = isCompany ? company : freelancer;
    const [assets, funds] = (await books.draw("balance", { period: day })).tables;
    for (const column of [0, 1]) {
      const amounts = (rows) => rows.map(({ figures }) => figures[column]?.amount ?? 0);
      const [total] = amounts(assets.rows.slice(-1));
      for (const { rows } of [assets, funds]) {
        expect(amounts(rows).at(-1)).toBe(total);
        expect(sum(amounts(rows.filter(({ isTotal }) => !isTotal)))).toBe(total);
      }
      expect(Math.min(...amounts(assets.rows))).toBeGreaterThanOrEqual(0);
    }
    const [opening, debit, credit, balance] = (await books.draw("trial", { period: day })).tables[0].rows.at(
      -1,
    ).figures;
    expect([opening.amount, debit.amount, balance.amount]).toEqual([0, credit.amount, 0]);
  };
  await fc.assert(fc.asyncProperty(fc.boolean(), days, balances), { seed, numRuns: 12 });
});

it("the result of the year is the profit since the fiscal year began", async () => {
  const result = figureAt(
    await company.draw("balance", { period: "31.03.2024" }),
    "Result of the fiscal year",
  );
  const profit = await company.draw("profit", { period: "2023-07-01..2024-03-31" });
  expect(result.amount).toBe(profit.tables[2].rows.at(-1).figures[0].amount);
  expect(result.amount).not.toBe(0);
});

it("the lines of income and of expenses add up to their totals", async () => {
  for (const books of [company, freelancer]) {
    for (const { rows } of (await books.draw("profit", { period: "2024" })).tables.slice(0, 2)) {
      const amounts = rows.map(({ figures }) => figures[0].amount);
      expect(amounts.length).toBeGreaterThan(2);
      expect(sum(amounts.slice(0, -1))).toBe(amounts.at(-1));
    }
  }
});

it.each(["overview", "profit", "expenses", "balance"])(
  "each figure of %s is the total of its items",
  async (kind) => {
    for (const books of [company, freelancer]) {
      const { tables } = await books.draw(kind, { period: "2023-03-10..2023-06-20" });
      const figures = tables
        .flatMap(({ rows }) => rows)
        .flatMap(({ figures }) => (figures[0]?.path ? [figures[0]] : []));
      expect(figures.length).toBeGreaterThan(5);
      for (const { amount, path } of figures) {
        const { items, total } = await books.behind(path, 7);
        expect([total, sum(items.map((item) => item.amount))]).toEqual([amount, amount]);
      }
    }
  },
);

it("an entry and its reversal are listed only where they count in different periods", async () => {
  const reversal = company.journal.findLast(({ reversesId }) => reversesId);
  const entry = company.journal.find(({ id }) => id === reversal.reversesId);
  async function listed(from, to) {
    const path = `?view=booked&period=${from}..${to}&accounts=${entry.postings[0].account}`;
    const ids = (await company.behind(path)).items.map((item) => Number(item.entry));
    return [entry, reversal].filter(({ id }) => ids.includes(id));
  }
  expect(await listed(entry.bookedOn, entry.bookedOn)).toEqual([entry]);
  expect(await listed(reversal.bookedOn, reversal.bookedOn)).toEqual([reversal]);
  expect(await listed(entry.bookedOn, reversal.bookedOn)).toEqual([]);
});
