import { sum } from "@prokura/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { postTotals, postUnfiled } from "./rules";
import { type Totals, topUps } from "./top-ups";

const cents = fc.integer({ min: 0, max: 5_000_000 });
const costs = fc.record(
  { rent: cents, software: cents, meals: cents, otherExpenses: cents },
  { requiredKeys: [] },
);
const total = (amounts: Totals) => sum(Object.values(amounts));
const seed = 20_260_701;

test("costs come to their totals or to their documents, whichever is more, in whatever categories", () => {
  fc.assert(
    fc.property(costs, costs, (stated, documented) => {
      const added = topUps(stated, documented, "cash");
      expect(total(added) + total(documented)).toBe(Math.max(total(stated), total(documented)));
      expect(Object.entries(added).filter(([line, amount]) => amount < 0 || amount > stated[line])).toEqual(
        [],
      );
    }),
    { seed },
  );
});

test("a document in a category without a total comes off the other expenses first", () => {
  expect(topUps({ rent: 3000, otherExpenses: 1000 }, { software: 400 }, "cash")).toEqual({
    rent: 3000,
    otherExpenses: 600,
  });
});

test("totals count in no VAT return and leave the debt to the tax office alone", () => {
  fc.assert(
    fc.property(costs, cents, cents, (spent, sales, inputVat) => {
      const postings = postTotals(
        { ...spent, sales, inputVat },
        { eve: "2026-06-30", view: "cash", isSmallBusiness: false },
      );
      const on = (holds) => sum(postings.filter(holds).map(({ amount }) => amount));
      expect([on(() => true), on(({ account }) => /vat/i.test(account))]).toEqual([0, 0]);
      expect(postings.filter(({ sollOn, istOn }) => sollOn || istOn)).toEqual([]);
    }),
    { seed },
  );
});

test("the figures of a first return add nothing to profit", () => {
  const postings = postUnfiled({ sales19: 100_000, inputVat: 4000 }, "2026-08-14");
  expect(postings.map(({ account, amount, sollOn, cashOn }) => [account, amount, !!sollOn, cashOn])).toEqual([
    ["sales", -100_000, true, null],
    ["outputVat", -19_000, true, null],
    ["sales", 100_000, false, null],
    ["inputVat", 4000, true, null],
    ["openingBalance", 15_000, false, null],
  ]);
});
