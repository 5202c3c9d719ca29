import { expect, test } from "vitest";
import { monthOf } from "../../periods/period";
import { allot, balanceOf, type VatPayment } from "./allot";

const claims = [
  { period: monthOf("2026-09-01"), payables: [100, 130] },
  { period: monthOf("2026-10-01"), payables: [100] },
  { period: monthOf("2026-11-01"), payables: [-40] },
];

function allotted(...payments: Partial<VatPayment>[]): (string | null)[] {
  const usual = { bookedOn: "2026-12-10", amount: 100, memo: "", vatPeriod: null };
  return allot(
    claims,
    payments.map((payment) => ({ ...usual, ...payment })),
  ).map(({ to }) => to);
}

test("an amount settles the oldest return of which it is open, and each only once", () => {
  expect(allotted({}, {}, {}, { amount: 30 }, { amount: -40 })).toEqual([
    "2026-09",
    "2026-10",
    null,
    "2026-09",
    "2026-11",
  ]);
});

test("an amount leaves a return to the payment that names it, even a later one", () => {
  expect(allotted({}, { amount: 130, memo: "USt 09/2026" })).toEqual(["2026-10", "2026-09"]);
});

test("an amount settles nothing before the period is over, or more than a year after", () => {
  expect(allotted({ bookedOn: "2026-09-29" }, { bookedOn: "2028-01-10" })).toEqual([null, null]);
});

test("a memo that names a year, another period or two is not overruled by the amount", () => {
  const memos = ["USt 2025", "USt 08/2026", "USt 09/2026 USt 10/2026"];
  expect(allotted(...memos.map((memo) => ({ memo })))).toEqual(["2025", "2026-08", null]);
});

test("a person's word comes first, then the note of a part", () => {
  const named = { memo: "USt 09/2026", note: "USt Oktober" };
  expect(allotted(named, { ...named, vatPeriod: "2026-11" }, { ...named, vatPeriod: "none" })).toEqual([
    "2026-10",
    "2026-11",
    null,
  ]);
});

test.each([
  [0, [], "nil"],
  [100, [], "open"],
  [100, [100, -100], "open"],
  [100, [60], "partlyPaid"],
  [100, [60, 40], "paid"],
  [80, [100], "overpaid"],
  [0, [100], "overpaid"],
  [-40, [-10], "partlyPaid"],
  [-40, [-40], "paid"],
])("%i with %j is %s", (payable, amounts, status) => {
  expect(
    balanceOf(
      payable,
      amounts.map((amount) => ({ amount })),
    ).status,
  ).toBe(status);
});
