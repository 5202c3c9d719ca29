import { addDays, sum } from "@prokura/core/pure";
import fc from "fast-check";
import { expect, test } from "vitest";
import { monthStart } from "../paper/months";
import { periodKey } from "../periods/period";
import { allocate } from "./allocate";
import { monthsNamedIn } from "./named-months";

const account = "wageTaxOwed";
const debtsOf = (amounts) =>
  amounts.map((amount, at) => ({ account, amount, month: monthStart("2026-01-01", at) }));
const total = (all) => sum(all.map(({ amount }) => amount));

test("a quarter's wage tax settles its three months, and none that follows", () => {
  const payment = { settles: account, paidOn: "2026-04-10", amount: 300 };
  const settled = allocate(debtsOf([100, 100, 100, 100]), [payment]);
  expect(settled.map(({ debt }) => debt.month)).toEqual(["2026-01-01", "2026-02-01", "2026-03-01"]);
});

test("a debt from earlier books is settled only by later payments", () => {
  const debt = { account, amount: 100, month: "2026-06-01", owedAfter: "2026-06-30" };
  const payments = ["2026-06-29", "2026-07-10"].map((paidOn) => ({ settles: account, paidOn, amount: 100 }));
  expect(allocate([debt], payments)).toMatchObject([{ payment: { paidOn: "2026-07-10" } }]);
});

test("nothing is settled twice, and no debt stays open beside a later payment that is left over", () => {
  const amount = fc.integer({ min: 1, max: 5000 });
  const paid = fc.array(fc.tuple(fc.nat(400), amount), { maxLength: 15 });
  fc.assert(
    fc.property(fc.array(amount, { maxLength: 12 }), paid, (amounts, days) => {
      const debts = debtsOf(amounts);
      const payments = days
        .toSorted(([one], [other]) => one - other)
        .map(([day, amount]) => ({ settles: account, amount, paidOn: addDays("2026-01-01", day) }));
      const settled = allocate(debts, payments);
      const left = (one) =>
        one.amount - total(settled.filter(({ debt, payment }) => debt === one || payment === one));
      expect([...debts, ...payments].filter((one) => left(one) < 0)).toEqual([]);
      const spare = payments.findLast((one) => left(one) > 0)?.paidOn ?? "";
      expect(debts.filter((one) => left(one) > 0 && monthStart(one.month, 1) <= spare)).toEqual([]);
    }),
    { seed: 10 },
  );
});

test.each([
  ["Gehalt März", "2026-03"],
  ["LOHN 03/26 PERS.NR 17", "2026-03"],
  ["Beitrag 04.2026 BNR 12345678", "2026-04"],
  ["LSt Q1 2026", "2026-Q1"],
  ["Lohnsteuer 2025", undefined],
  ["Gehalt 03/2019", undefined],
  ["31.02.2026 bis 45.03.2026", undefined],
  ["Gehalt", undefined],
])("the memo “%s” names %s", (memo, key) => {
  const named = monthsNamedIn(memo, "2026-04-08");
  expect(named && periodKey(named)).toBe(key);
});
