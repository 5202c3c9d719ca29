import fc from "fast-check";
import { expect, test } from "vitest";
import { monthOf, periodKey, quarterOf } from "../../periods/period";
import { paymentReference, periodsNamedIn, quotesReference } from "./reference";

test.each([
  ["STEUERNR 201/123/12340 UMS.ST NOV.26 1.200,00EUR", ["2026-11"]],
  ["ERSTATT.21/815/08150 UMS.ST 4.VJ.26", ["2026-Q4"]],
  ["Umsatzsteuer-Voranmeldung für März 2026", ["2026-03"]],
  ["USt-VA 10/26", ["2026-10"]],
  ["USt 2026-Q3", ["2026-Q3"]],
  ["USt IV/2026", ["2026-Q4"]],
  ["USt 122026", ["2026-12"]],
  ["UStVA Q4", ["2026-Q4"]],
  ["Umsatzsteuer Januar", ["2026-01"]],
  ["UMS.ST DEZ 19,00", ["2026-12"]],
  ["LOHNST DEZ.26 UMS.ST NOV.26", ["2026-11"]],
  ["USt 10/2026 und USt 11/2026", ["2026-10", "2026-11"]],
  ["Umsatzsteuer 2025", ["2025"]],
  ["Umsatzsteuer 2012", ["2012"]],
  ["USt-Sondervorauszahlung", ["2027"]],
  ["USt 11/815/08150", []],
  ["USt 1.200,00", []],
  ["USt 1120,00", []],
  ["August 2026", []],
])("%s names %j", (memo, keys) => {
  expect(periodsNamedIn(memo, "2027-01-11")).toEqual(keys);
});

test("our own reference is read back, in every Land's spelling of the Steuernummer", () => {
  const taxNumbers = fc.constantFrom(
    "1121081508150",
    "9198011310010",
    "5133081508159",
    "2613081508153",
    "1101011110010",
  );
  const days = fc
    .integer({ min: 0, max: 3650 })
    .map((day) => new Date(Date.UTC(2024, 0, day)).toISOString().slice(0, 10));
  fc.assert(
    fc.property(taxNumbers, days, fc.constantFrom(monthOf, quarterOf), (taxNumber, day, spanOf) => {
      const reference = paymentReference(taxNumber, spanOf(day));
      expect(periodsNamedIn(reference, day)).toEqual([periodKey(spanOf(day))]);
      expect(quotesReference(reference.toUpperCase().replaceAll("/", " "), taxNumber)).toBe(true);
      expect(quotesReference(reference, "3201012312340")).toBe(false);
    }),
    { seed: 1 },
  );
});
