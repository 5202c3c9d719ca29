import { sum } from "@prokura/core/pure";
import fc from "fast-check";
import { expect, test } from "vitest";
import { depositLines } from "./deposit-lines";

test("a deposit's lines come to its amount, and at no rate to more than the offer", () => {
  const net = fc.integer({ min: 1, max: 1e9 });
  fc.assert(
    fc.property(net, net, fc.nat(), (full, reduced, seed) => {
      const wanted = 1 + (seed % (full + reduced));
      const rates = [
        { rate: 19, net: full },
        { rate: 7, net: reduced },
      ];
      const lines = depositLines({ issuedOn: "2027-01-04", language: "de", totals: { rates } }, wanted);
      expect(sum(lines.map(({ price }) => price))).toBe(wanted);
      expect(lines.filter(({ rate, price }) => price > (rate === 19 ? full : reduced))).toEqual([]);
    }),
    { seed: 7 },
  );
});
