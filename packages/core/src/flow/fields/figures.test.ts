import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { addDays, dayOf, formatDay } from "../../calendar";
import { around, attempt, label } from "../fixtures";
import { count, date, estimate } from ".";

describe("a count", () => {
  const field = count({ label, max: 5000 });

  it.each([
    [0, 0],
    [" 12 ", 12],
    ["1.200", 1200],
    ["1,200", 1200],
    ["keine", 0],
    ["None", 0],
  ])("reads %j", (given, value) => expect(attempt(field, given)).toBe(value));

  it.each([-1, 2.5, 1.125, "0,500", "2,5", "5001", "3 bis 5", true])("refuses %j", (given) =>
    expect(attempt(field, given).refused).toBe("notACount"),
  );

  it.each([
    ["we will be 3 people", "3"],
    ["about 2,5 posts", undefined],
    ["2 or 3", undefined],
  ])("finds in %j only a number that is beyond doubt", (sentence, found) =>
    expect(field.find(sentence, around())).toBe(found),
  );
});

describe("an estimate", () => {
  const [turnover, profit] = [estimate({ label }), estimate({ label, mayBeLoss: true })];

  it.each([
    [0, 0],
    ["-0", 0],
    ["12.000 €", 12_000_00],
    ["30k", 30_000_00],
    [-5000, -5_000_00],
    ["− 5.000", -5_000_00],
    ["minus 800", -800_00],
  ])("reads %j", (given, cents) => expect(attempt(profit, given)).toBe(cents));

  it("refuses cents, and a loss where there can be none", () => {
    expect(attempt(profit, "100,50").refused).toBe("notWholeEuros");
    for (const given of [-1, "-1"]) expect(attempt(turnover, given).refused).toBeDefined();
  });

  it("never finds a profit in a sentence about a loss", () => {
    for (const sentence of ["a loss of 5000 €", "5.000 € Verlust", "about -5000"])
      expect(profit.find(sentence, around())).toBeUndefined();
  });

  it("reads back what the form and callers are given", () =>
    fc.assert(
      fc.property(fc.integer({ min: -9_999_999, max: 9_999_999 }), (euros) => {
        const cents = euros * 100;
        expect([attempt(profit, profit.edit(cents)), attempt(profit, profit.plain(cents))]).toEqual([
          cents,
          cents,
        ]);
      }),
      { seed: 6 },
    ));
});

describe("a date that may lie ahead", () => {
  const field = date({ label });
  const inDays = (days) => addDays(dayOf(new Date()), days);

  it.each([-400, 0, 30, 731])("takes the day %i days from now", (days) =>
    expect(attempt(field, formatDay(inDays(days)))).toBe(inDays(days)),
  );

  it("offers the coming year for one of two digits", () => {
    const day = inDays(400);
    expect(attempt(field, formatDay(day).replace(/\d\d(\d\d)$/, "$1")).offers).toEqual([day]);
  });

  it("refuses one that is more than two years away", () =>
    expect(attempt(field, inDays(732)).refused).toBe("dateOutOfRange"));
});
