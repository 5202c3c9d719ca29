import { sum } from "@prokura/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { postShares, sharesOfParts } from "../ledger/part-shares";
import { readShareholders } from "./form";
import { euros, excessOf, postExcess } from "./rules";

const shareholders = [
  { name: "Anna Weber", nominal: 600_00 },
  { name: "Ben Kaya", nominal: 400_00 },
];
const cost = fc
  .record({
    amount: fc.integer({ min: -50_00, max: 900_00 }).filter(Boolean),
    vat: fc.constantFrom("vat19", "none"),
    payer: fc.constantFrom(undefined, "Anna Weber"),
  })
  .map(({ amount, vat, payer }) => ({
    amount,
    postings: postShares(sharesOfParts([{ amount, vat, category: "foundingCosts" }], euros(amount)), {}),
    paidBy: payer ? [{ name: payer, amount }] : [],
  }));

test("the founders bear just what is above the cap, and a cost that is all theirs leaves no input tax", () => {
  const holds = (costs, cap) => {
    const excess = excessOf(costs, cap, shareholders);
    expect(sum(excess.map(({ amount }) => amount))).toBe(
      Math.max(0, sum(costs.map(({ amount }) => amount)) - cap),
    );
    for (const one of costs) {
      const own = excess.filter((share) => share.cost === one);
      const posted = postExcess(
        one,
        own.map(({ amount }) => amount),
      ).flat();
      const on = (account, all) =>
        sum(all.filter((line) => line.account === account).map(({ amount }) => amount));
      expect(on("private", posted)).toBe(sum(own.map(({ amount }) => amount)));
      if (on("private", posted) === one.amount) expect(on("inputVat", [...one.postings, ...posted])).toBe(0);
      if (one.paidBy.length > 0) expect(own.filter(({ name }) => name !== "Anna Weber")).toEqual([]);
    }
  };
  fc.assert(fc.property(fc.array(cost, { maxLength: 6 }), fc.integer({ min: 0, max: 1000_00 }), holds), {
    seed: 7,
    numRuns: 300,
  });
});

test.each([
  "Anna Weber 600; Ben Kaya 400",
  "Anna Weber: 600,00 €, Ben Kaya: 400,00 €",
  "Anna Weber 60 % und Ben Kaya 40%",
  "Anna Weber (600 Euro)\n\nBen Kaya (400 Euro);",
  "600 Anna Weber; 400 Ben Kaya",
  "Anna Weber 3/5,Ben Kaya 2/5",
  "Anna Weber 500; Ben Kaya 400; Anna Weber 100",
])("reads %j", (typed) => {
  expect(readShareholders(typed, 1000_00)).toEqual(shareholders);
});

test("gives a single name all of it, and refuses shares that are missing or do not add up", () => {
  expect(readShareholders("Anna Weber", 1000_00)).toEqual([{ name: "Anna Weber", nominal: 1000_00 }]);
  for (const typed of ["Anna Weber und Ben Kaya", "Anna 600; Ben", "Anna 600; Ben 300", "1000"])
    expect(() => readShareholders(typed, 1000_00)).toThrow();
});
