import fc from "fast-check";
import { expect, it } from "vitest";
import { grossOf, ratesFrom, taxesOf } from "./rates";

it("rates made from a receipt's printed taxes come to its total and give those taxes back", () => {
  const net = fc.oneof(fc.constant(0), fc.integer({ min: 20, max: 5_000_000 }));
  fc.assert(
    fc.property(net, net, net, fc.constantFrom(1, -1), (at19, at7, tip, sign) => {
      const [vat19, vat7] = [Math.round(at19 * 0.19), Math.round(at7 * 0.07)];
      const gross = sign * (at19 + vat19 + at7 + vat7 + tip) || 0;
      const rates = ratesFrom(gross, { vat19, vat7 });
      expect(grossOf(rates)).toBe(gross);
      expect(taxesOf(rates)).toEqual({ vat19: vat19 || undefined, vat7: vat7 || undefined });
      expect(rates.filter(({ net }) => net * sign < 0)).toEqual([]);
    }),
    { seed: 8, numRuns: 500 },
  );
});
