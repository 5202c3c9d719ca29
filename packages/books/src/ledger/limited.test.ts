import fc from "fast-check";
import { expect, test } from "vitest";
import { postBill } from "./bill-rules";
import { balancesOf } from "./fixtures";
import { byTenDayRule } from "./ten-day-rule";
import { postTransaction } from "./transaction-rules";

const posted = (parts, bookedOn = "2027-03-05") => {
  const amount = parts.reduce((all, part) => all + part.amount, 0);
  return postTransaction({ amount, currency: "EUR", status: "booked", parts, bookedOn }, [], "bank");
};

test.each([
  [
    { amount: -119_00, category: "meals", vat: "vat19", smallBusiness: true },
    { meals: 83_30, undeductedMeals: 35_70 },
  ],
  [
    { amount: 10_75, category: "meals", vat: "vat7" },
    { meals: -7_04, undeductedMeals: -3_01, inputVat: -70 },
  ],
  [{ amount: -119_00, category: "undeductedGifts", vat: "vat19" }, { undeductedGifts: 119_00 }],
  [
    { amount: -100_00, category: "undeductedGifts", vat: "euGoods19" },
    { undeductedGifts: 119_00, outputVat: -19_00 },
  ],
])("%j posts %j", (part, balances) => {
  expect(balancesOf(posted([part]))).toEqual({ ...balances, bank: part.amount });
});

test("however a meal's bill is paid, its two shares are the whole cost, and 70 % of it count by cash", () => {
  const cents = fc.integer({ min: 100, max: 500_000 });
  const vat = fc.constantFrom("vat19", "vat7", "none");
  fc.assert(
    fc.property(cents, vat, fc.nat(5), fc.nat(99), (gross, vat, discount, first) => {
      const [cashDiscount, early] = [discount, first].map((percent) => Math.floor((gross * percent) / 110));
      const payments = [
        { paidOn: "2027-03-10", amount: early, cashDiscount: 0 },
        { paidOn: "2027-04-10", amount: gross - early - cashDiscount, cashDiscount },
      ].map((one) => ({ ...one, euros: one.amount, method: "transfer" }));
      const postingsAs = (category) => {
        const parts = [{ amount: gross, category, vat }];
        const bill = { status: "open", gross, currency: "EUR", issuedOn: "2027-03-01", parts };
        return postBill(bill, payments).flatMap(({ postings }) => postings);
      };
      const postings = postingsAs("meals");
      const { meals, undeductedMeals, payables, ...others } = balancesOf(postings);
      const { office, ...same } = balancesOf(postingsAs("office"));
      expect([meals + undeductedMeals, payables, others]).toEqual([office, undefined, same]);
      expect(Math.abs(meals - 0.7 * office)).toBeLessThanOrEqual(discount ? 2 : 0.5001);
      expect(balancesOf(postings.filter(({ cashOn }) => cashOn))).toMatchObject({ meals, undeductedMeals });
    }),
    { seed: 10, numRuns: 300 },
  );
});

const monthly = { frequency: "monthly" };
const extended = { frequency: "monthly", hasExtension: true };

test.each([
  [true, "2027-01-10", -1, "USt Q4/2026", {}],
  [true, "2027-01-04", -1, "Finanzamt", {}],
  [true, "2027-01-08", 1, "Erstattung UMS.ST DEZ. 26", monthly],
  [true, "2027-01-08", -1, "USt 11/2026", extended],
  [true, "2027-01-08", -1, "Finanzamt", extended],
  [false, "2027-01-11", -1, "USt Q4/2026", {}],
  [false, "2027-01-08", -1, "USt Q3/2026", {}],
  [false, "2027-01-08", -1, "USt 11/2026", monthly],
  [false, "2027-01-08", -1, "USt 12/2026", extended],
  [false, "2027-01-08", -1, "Finanzamt", { hasExtension: true }],
  [false, "2027-01-08", -1, "Finanzamt", { frequency: "none" }],
  [false, "2027-01-08", -1, "Umsatzsteuer 2026", {}],
  [false, "2027-01-08", -1, "USt Sondervorauszahlung", extended],
  [false, "2027-01-08", 1, "Finanzamt", {}],
])("in the old year: %s, for %s %d “%s” %j", (isOld, bookedOn, sign, memo, terms) => {
  const calendar = { vatTerms: { 2026: terms }, startsOn: "2025-01-01", isSmallBusiness: false };
  const parts = [
    { amount: sign * 5_00, category: "dues", vat: "none" },
    { amount: sign * 190_00, category: "vatPayments", vat: "none" },
  ];
  const postings = byTenDayRule(
    calendar,
    { bookedOn, parts, memo, vatPeriod: null },
    posted(parts, bookedOn),
  );
  expect(postings.map(({ cashOn }) => cashOn)).toEqual([bookedOn, isOld ? "2026-12-31" : bookedOn, null]);
});
