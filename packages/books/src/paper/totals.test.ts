import fc from "fast-check";
import { expect, test } from "vitest";
import { inEuros, percentOf } from "./rounding";
import { netOf, totalsOf } from "./totals";

const line = (price, quantity, rate = 19, discount?) => ({
  description: "",
  unit: "piece",
  price,
  quantity,
  rate,
  discount,
});
const domestic = (lines, more = {}) => totalsOf({ lines, treatment: "domestic", deposits: [], ...more });

test("a half cent is rounded away from zero", () => {
  expect([percentOf(7612_50, 19), percentOf(-7612_50, 19)]).toEqual([1446_38, -1446_38]);
  expect(netOf(line(100, 1.005))).toBe(101);
  expect(netOf(line(80_00, 2.5, 19, 33.33))).toBe(133_34);
  expect(inEuros(100_00, 1.0856)).toBe(92_11);
});

test("each rate's sum is taxed once, after the discount and the deposits", () => {
  expect(domestic([line(3, 1), line(3, 1), line(3, 1)]).tax).toBe(2);
  const deposits = [{ number: "1", issuedOn: "2027-01-02", rates: [{ rate: 19, net: 400_00, tax: 76_00 }] }];
  expect(domestic([line(50_00, 2, 7), line(1000_00, 1)], { discount: 10, deposits })).toEqual({
    lines: [100_00, 1000_00],
    rates: [
      { rate: 19, lines: 1000_00, discount: 100_00, deposits: 400_00, net: 500_00, tax: 95_00 },
      { rate: 7, lines: 100_00, discount: 10_00, deposits: 0, net: 90_00, tax: 6_30 },
    ],
    net: 590_00,
    tax: 101_30,
    gross: 691_30,
  });
});

test("negating the quantities cancels to the cent", () => {
  const percent = fc.integer({ min: 0, max: 100_00 }).map((n) => n / 100);
  const quantity = fc.integer({ min: -1e6, max: 1e7 }).map((n) => n / 1000);
  const lines = fc.array(fc.tuple(fc.nat(1e8), quantity, fc.constantFrom(19, 7), percent), { maxLength: 8 });
  fc.assert(
    fc.property(lines, percent, (given, discount) => {
      const [one, other] = [1, -1].map((sign) =>
        domestic(
          given.map(([price, quantity, ...rest]) => line(price, sign * quantity, ...rest)),
          { discount },
        ),
      );
      expect([one.net + other.net, one.tax + other.tax]).toEqual([0, 0]);
    }),
    { seed: 7 },
  );
});
