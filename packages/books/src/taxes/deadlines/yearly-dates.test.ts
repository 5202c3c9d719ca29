import { expect, test } from "vitest";
import { specialPaymentDates } from "./vat-dates";
import { yearlyDates } from "./yearly-dates";

const calendar = { vatTerms: {}, startsOn: "2026-01-01", foundedIn: 2026, isSmallBusiness: false };
const days = (kind, legalForm, year, more = {}) =>
  yearlyDates({ legalForm, calendar, fiscalYearStart: 1, ...more }, year)
    .filter((one) => one.kind === kind)
    .map(({ day }) => day);

test("prepayments move past weekends and holidays, and a freelancer has none for trade tax", () => {
  expect(days("tradePrepayment", "gmbh", 2027)).toEqual([
    "2027-02-15",
    "2027-05-18",
    "2027-08-16",
    "2027-11-15",
  ]);
  expect(days("tradePrepayment", "freelancer", 2027)).toEqual([]);
  expect(days("prepayment", "freelancer", 2027)).toEqual([
    "2027-03-10",
    "2027-06-10",
    "2027-09-10",
    "2027-12-10",
  ]);
});

test("annual returns have two dates, and none before the founding", () => {
  expect([...days("annualReturns", "ug", 2026), ...days("advisedReturns", "ug", 2026)]).toEqual([
    "2027-08-02",
    "2028-02-29",
  ]);
  expect(days("annualReturns", "ug", 2025)).toEqual([]);
});

test("only a company publishes its accounts, a year after its fiscal year", () => {
  expect(days("disclosure", "ug", 2026)).toEqual(["2027-12-31"]);
  expect(days("disclosure", "ug", 2026, { fiscalYearStart: 7 })).toEqual(["2027-06-30"]);
  expect(
    days("disclosure", "ug", 2026, { fiscalYearStart: 7, calendar: { ...calendar, startsOn: "2026-09-01" } }),
  ).toEqual([]);
  expect(days("disclosure", "soleTrader", 2026)).toEqual([]);
});

test("the special prepayment is for monthly filers with the extension", () => {
  const vatTerms = { 2026: { hasExtension: true }, 2027: { specialPayment: 900_00 } };
  expect(specialPaymentDates({ ...calendar, vatTerms }, [2026, 2027, 2028])).toMatchObject([
    { day: "2027-02-10", amount: 900_00 },
  ]);
});
