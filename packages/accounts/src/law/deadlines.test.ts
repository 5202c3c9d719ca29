import { addDays } from "@prokura/core";
import fc from "fast-check";
import { expect, it } from "vitest";
import { laender } from "../identifiers";
import { accidentInsurerDeadline, addMonths, eventsDueBetween, taxOfficeDeadline } from "./deadlines";
import { dayOff } from "./holidays";

const days = fc.integer({ min: 0, max: 4000 }).map((offset) => addDays("2024-01-01", offset));
const lands = fc.constantFrom(...Object.keys(laender));

it.each([
  ["2027-01-15", "2027-02-15"],
  ["2027-01-31", "2027-02-28"],
  ["2028-01-30", "2028-02-29"],
  ["2027-02-28", "2027-03-28"],
  ["2027-03-31", "2027-04-30"],
  ["2026-12-31", "2027-01-31"],
])("ends a month from %s on %s", (start, end) => {
  expect(addMonths(start, 1)).toBe(end);
});

it.each([
  ["a working day", "2027-01-15", undefined, "2027-02-15"],
  ["a Sunday at the month's end", "2027-01-31", undefined, "2027-03-01"],
  ["Good Friday", "2027-02-26", undefined, "2027-03-30"],
  ["Christmas", "2026-11-25", undefined, "2026-12-28"],
  ["Epiphany in Bavaria", "2026-12-06", "BY", "2027-01-07"],
  ["Epiphany in Hesse", "2026-12-06", "HE", "2027-01-06"],
  ["Epiphany in an unknown Land", "2026-12-06", undefined, "2027-01-06"],
  ["Buß- und Bettag in Saxony", "2027-10-17", "SN", "2027-11-18"],
  ["Assumption in Saarland", "2028-07-15", "SL", "2028-08-16"],
  ["Assumption in Bavaria, where it holds only in places", "2028-07-15", "BY", "2028-08-15"],
  ["Augsburg's peace festival", "2028-07-08", "BY", "2028-08-08"],
  ["Corpus Christi in Thuringia, where it holds only in places", "2027-04-27", "TH", "2027-05-27"],
])("sets the tax office's day for a month that ends on %s", (_, deed, land, day) => {
  expect(taxOfficeDeadline(deed, land).day).toBe(day);
});

it("says why a day was moved", () => {
  expect(taxOfficeDeadline("2027-02-26").moved).toEqual({
    from: "2027-03-26",
    because: { de: "Karfreitag", en: "Good Friday" },
  });
});

it("knows the weekday holidays of 2030 in each Land", () => {
  const year = Array.from({ length: 365 }, (_, offset) => addDays("2030-01-01", offset));
  const extra = (land) => year.filter((day) => dayOff(day, land) && !dayOff(day)).map((day) => day.slice(5));
  const [corpusChristi, reformation, allSaints] = ["06-20", "10-31", "11-01"];
  expect(Object.fromEntries(Object.keys(laender).map((land) => [land, extra(land)]))).toEqual({
    BW: [corpusChristi, allSaints],
    BY: [corpusChristi, allSaints],
    BE: ["03-08"],
    BB: [reformation],
    HB: [reformation],
    HH: [reformation],
    HE: [corpusChristi],
    MV: ["03-08", reformation],
    NI: [reformation],
    NW: [corpusChristi, allSaints],
    RP: [corpusChristi, allSaints],
    SL: [corpusChristi, "08-15", allSaints],
    SN: [reformation, "11-20"],
    ST: [reformation],
    SH: [reformation],
    TH: ["09-20", reformation],
  });
});

it("ends on the first working day from the month's end, and never later without a Land", () => {
  fc.assert(
    fc.property(days, lands, (deed, land) => {
      const [end, { day }] = [addMonths(deed, 1), taxOfficeDeadline(deed, land)];
      expect(dayOff(day, land)).toBeUndefined();
      for (let skipped = end; skipped < day; skipped = addDays(skipped, 1))
        expect(dayOff(skipped, land)).toBeDefined();
      expect(day >= end && day <= addDays(end, 4)).toBe(true);
      expect(taxOfficeDeadline(deed).day <= day).toBe(true);
      expect(taxOfficeDeadline(addDays(deed, 1), land).day >= day).toBe(true);
    }),
    { seed: 5, numRuns: 500 },
  );
});

it("finds every deed again from its deadline", () => {
  fc.assert(
    fc.property(days, lands, (deed, land) => {
      const { day } = taxOfficeDeadline(deed, land);
      const [from, to] = eventsDueBetween(day, day);
      expect(from <= deed && deed <= to).toBe(true);
      expect(addDays(from, 11) > to).toBe(true);
    }),
    { seed: 6, numRuns: 2000 },
  );
});

it("gives the accident insurer a week, weekend or not", () => {
  expect(accidentInsurerDeadline("2026-12-26")).toBe("2027-01-02");
});
