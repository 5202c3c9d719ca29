import { marriedShopkeeper as trader, freelanceTranslator as translator } from "@prokura/testing";
import { describe, expect, it } from "vitest";
import { evaluateSample } from "../fixtures";

const notes = (sample, changes) => evaluateSample(sample, changes).notes;
const note = (sample, changes, code) => notes(sample, changes).find((one) => one.code.startsWith(code));
/** All that blocks or warns, as `level code`. */
const objections = (sample, changes) =>
  notes(sample, changes)
    .filter(({ level }) => level === "blocks" || level === "warns")
    .map(({ level, code }) => `${level} ${code}`);
const missing = (sample, changes) =>
  Object.entries(evaluateSample(sample, changes).state.sections).flatMap(([key, section]) =>
    section.missing.map((name) => `${key}.${name}`),
  );

const inRegister = (register) => ({ business: { cases: ["commercialRegister"] }, register });
const entered = inRegister({ status: "entered", enteredOn: "1.12.2026", court: "Dresden", number: "HRA 1" });

it.each([[translator], [trader]])("finds a complete questionnaire ready and objects to nothing", (sample) => {
  expect(evaluateSample(sample).state.status).toBe("ready_to_submit");
  expect(objections(sample)).toEqual([]);
});

describe("liberal profession or trade", () => {
  it("gives its view before the choice, and leaves the choice open", () => {
    const changes = { work: { activity: "Softwareentwicklung", legalForm: null } };
    expect(note(translator, changes, "profession.borderline").message.en).toContain("The tax office decides");
    expect(missing(translator, changes)).toEqual(["work.legalForm"]);
  });

  it("warns of a choice against its view, but lets it stand", () => {
    const changes = { work: { activity: "Immobilienmaklerin" } };
    expect(objections(translator, changes)).toEqual(["warns estateAgent", "warns choiceInDoubt"]);
    expect(missing(translator, changes)).toEqual([]);
  });

  it("tells only a trader of the trade registration", () => {
    expect(note(trader, {}, "tradeRegistrationDue").message.de).toContain("Gewerbeanmeldung");
    expect(note(translator, {}, "tradeRegistrationDue")).toBeUndefined();
  });

  it("doubts a liberal profession in the commercial register, and as a trader's ground for Ist", () => {
    expect(objections(translator, entered)).toEqual(["warns freelancerInRegister"]);
    for (const [sample, changes] of [
      [trader, { vat: { cashGround: "liberalProfession" } }],
      [translator, { profit: { method: "balanceSheet" } }],
    ]) {
      expect(objections(sample, changes)).toEqual(["warns professionIsNoGround"]);
    }
  });
});

describe("deadlines", () => {
  it.each([
    ["4.1.2027", "3203", "04.02.2027"],
    ["31.1.2027", "3203", "01.03.2027"],
    ["6.12.2026", "3203", "06.01.2027"],
    ["6.12.2026", "9181", "07.01.2027"],
  ])("gives a start on %s at office %s until %s", (startsOn, taxOfficeNumber, due) => {
    const { message } = note(translator, { work: { startsOn }, office: { taxOfficeNumber } }, "dueOn");
    expect(message.en).toContain(`by ${due}`);
  });

  it("only warns once the month is over", () => {
    expect(objections(translator, { work: { startsOn: "1.10.2026" } })).toEqual(["warns deadlinePassed"]);
  });

  it("names the accident insurer's week, for which a trade registration counts", () => {
    expect(note(translator, {}, "accidentInsurer").message.en).toMatch(/11\.01\.2027.*themselves/);
    expect(note(trader, {}, "accidentInsurer").message.en).toMatch(/08\.02\.2027.*trade registration/);
  });
});

describe("the household", () => {
  it("asks about a spouse only while married, and for no tax ID of one abroad", () => {
    const since = { maritalStatusSince: "1.1.2020" };
    expect(missing(translator, { person: { maritalStatus: "married", ...since } })).toContain("spouse.taxId");
    expect(missing(translator, { person: { maritalStatus: "separated", ...since } })).toEqual([]);
    const spouseHome = { country: "AT", street: "Ring 1", postcode: "1010", city: "Wien" };
    expect(missing(trader, { spouse: { sameAddress: false, taxId: null }, spouseHome })).toEqual([]);
  });

  it("does not count a former spouse's salary as the owner's", () => {
    expect(missing(trader, { person: { maritalStatus: "divorced" } })).toEqual([
      "otherIncome.amountWithoutSpouse",
    ]);
  });

  it("asks whose income it is only of the married", () => {
    const changes = {
      income: { hasOtherIncome: true },
      otherIncome: [{ kind: "letting", foundingYear: 1, nextYear: 1 }],
    };
    expect([missing(translator, changes), missing(trader, changes)]).toEqual([[], ["otherIncome.1.whose"]]);
  });

  it.each([
    [{ spouse: { taxId: "47036892816" } }, "blocks sameTaxId"],
    [{ person: { maritalStatusSince: "1.1.1987" } }, "blocks datesOutOfOrder"],
    [{ earlierBusinesses: [{ from: "1.1.2024", until: "1.1.2023" }] }, "blocks datesOutOfOrder"],
    [
      { person: { country: "AT", postcode: "1010" }, taxHistory: { hasTaxNumber: false, taxNumber: null } },
      "warns homeAbroad",
    ],
    [{ business: { origin: "takenOver" } }, "warns takeoverStatedOnce"],
    [{ vatStatus: { cases: ["alreadyRegistered"] } }, "warns allTurnoverCounts"],
    [{ income: { profitFoundingYear: 70_001 } }, "warns profitAboveTurnover"],
    [{ profit: { method: "averageRates" } }, "warns averageRatesWithoutFarm"],
    [inRegister({ status: "entered", number: "HRB 7" }), "warns companyNumber"],
  ])("answers %j with: %s", (changes, objection) => {
    expect(objections(trader, changes)).toEqual([objection]);
  });

  it("warns of a start before the eighteenth birthday", () => {
    expect(objections(translator, { person: { birthDate: "5.1.2009" } })).toEqual(["warns minor"]);
    expect(objections(translator, { person: { birthDate: "4.1.2009" } })).toEqual([]);
  });

  it("points to a second tax office for a business in another town", () => {
    expect(note(trader, { premises: { city: "Pirna" } }, "businessInAnotherTown").message.de).toContain(
      "Pirna",
    );
    expect(note(trader, {}, "businessInAnotherTown")).toBeUndefined();
  });
});

describe("bookkeeping", () => {
  const expecting = (profitNextYear, nextYear) => ({ income: { profitNextYear }, turnover: { nextYear } });

  it.each([
    [trader, expecting(80_000, 800_000), "informs bookkeeping.below"],
    [trader, expecting(80_001, 800_000), "warns bookkeeping.onNotice"],
    [trader, expecting(80_000, 800_001), "warns bookkeeping.onNotice"],
    [trader, { ...expecting(90_000, 200_000), ...entered }, "warns bookkeeping.asMerchant"],
    [trader, { ...expecting(90_000, 200_000), profit: { method: null } }, "informs bookkeeping.onNotice"],
    [translator, expecting(500_000, 900_000), "informs bookkeeping.none"],
  ])("holds the estimates against the limits (%#)", (sample, changes, expected) => {
    const { level, code } = note(sample, changes, "bookkeeping");
    expect(`${level} ${code}`).toBe(expected);
  });

  it("mentions trade tax above the allowance", () => {
    expect(note(trader, expecting(24_501, 90_000), "tradeTax")).toBeDefined();
    expect(note(trader, expecting(24_500, 90_000), "tradeTax")).toBeUndefined();
  });

  it("lets only a trader in the commercial register leave the calendar year", () => {
    const profit = { fiscalYearFrom: "1.7.2027" };
    expect(objections(translator, { profit })).toEqual(["blocks fiscalYearMustBeCalendar"]);
    expect(objections(trader, { profit })).toEqual(["blocks fiscalYearMustBeCalendar"]);
    expect(objections(trader, { profit, ...inRegister({ status: "planned" }) })).toEqual([
      "warns fiscalYearNeedsEntry",
    ]);
    expect(objections(trader, { profit, ...entered })).toEqual([]);
    expect(objections(translator, { profit: { fiscalYearFrom: "1.1.2028" } })).toEqual([]);
  });
});
