import { sum } from "@prokura/core/pure";
import fc from "fast-check";
import { expect, test } from "vitest";
import { vats } from "../categories";
import { postManualEntry } from "./rules";

const cost = fc.record({
  account: fc.constantFrom("office", "goods", "software"),
  amount: fc.integer({ min: -1_000_000, max: 1_000_000 }).filter(Boolean),
  vat: fc.constantFrom(undefined, ...Object.keys(vats)),
  smallBusiness: fc.constantFrom(undefined, true),
});
const total = (all) => sum(all.map(({ amount }) => amount));

test.each([
  ["private", true],
  ["provisions", false],
])("costs against %s balance, and count by cash: %s", (account, isPaid) => {
  fc.assert(
    fc.property(fc.array(cost, { minLength: 1, maxLength: 6 }), (costs) => {
      const postings = postManualEntry("2026-03-10", [...costs, { account, amount: 0 - total(costs) }]);
      expect(total(postings)).toBe(0);
      expect(total(postings.filter(({ cashOn }) => cashOn))).toBe(isPaid ? total(costs) : 0);
    }),
    { seed: 10 },
  );
});
