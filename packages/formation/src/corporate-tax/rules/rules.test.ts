import { describe, expect, it } from "vitest";
import { gmbhWith, intricateGmbh } from "../fixtures";

const codesAt = (level: string, ...given: Parameters<typeof gmbhWith>) =>
  gmbhWith(...given)
    .notes.filter((note) => note.level === level)
    .map((note) => note.code);

const ug = {
  "company.legalForm": "ug",
  "capital.amount": 1000,
  "capital.paidIn": 1000,
  "shareholders.2.nominal": 400,
};
const ownYear = { "founding.fiscalYear": "other", "founding.fiscalYearFrom": "1.7.2027" };
const staff = { "payroll.employees": 2 };
const small = { "turnover.foundingYear": 25_000, "turnover.nextYear": 25_000 };

it("finds nothing to object to in either sample", () => {
  for (const { state, notes } of [gmbhWith(), gmbhWith(ug), intricateGmbh()]) {
    expect(state.status).toBe("ready_to_submit");
    expect(notes.filter(({ level }) => level === "warns")).toEqual([]);
  }
});

it.each([
  ["nominalSumMismatch", { "shareholders.2.nominal": 9_999 }],
  ["capitalBelowMinimum", { ...ug, "company.legalForm": "gmbh" }],
  ["ugCashOnly", { ...ug, "capital.inKind": true }],
  ["paidInAboveCapital", { "capital.paidIn": "25.000,01" }],
  ["paidInBelowMinimum", { "capital.paidIn": "12.499,99" }],
  [
    "paidInBelowMinimum",
    { "capital.amount": 100_000, "shareholders.2.nominal": "40%", "capital.paidIn": 24_999 },
  ],
  ["paidInBelowMinimum", { ...ug, "capital.paidIn": 999, "founding.register": "applied" }],
  ["datesOutOfOrder", { "founding.appliedOn": "6.12.2026" }],
  ["datesOutOfOrder", { "founding.registeredOn": "13.12.2026" }],
  ["datesOutOfOrder", { "founding.appliedOn": null, "founding.registeredOn": "6.12.2026" }],
  ["musterprotokollHasCalendarYear", { ...ownYear, "founding.musterprotokoll": true }],
  ["fiscalYearIsCalendarYear", { ...ownYear, "founding.fiscalYearFrom": "1.1.2027" }],
  ["taxIdTwice", { "directors.2.taxId": "86095742719" }],
  [
    "personTwice",
    {
      "directors.2.firstName": "Łukasz",
      "directors.2.lastName": "Wisniewski",
      "directors.2.birthDate": "1.1.1990",
    },
  ],
  ["directorTwice", { "directors.2.shareholder": "1" }],
  ["directorIsMinor", { "shareholders.1.birthDate": "3.1.2009" }],
  ["postToMissingAdviser", { "representation.postTo": "adviser" }],
  ["moreThanAllStaff", { ...staff, "payroll.miniJobs": 3 }],
  ["smallBusinessOverLimit", { "turnover.foundingYear": 25_001, "vat.scheme": "kleinunternehmer" }],
  ["cashGroundOverLimit", { "turnover.foundingYear": 800_001 }],
])("blocks with %s for %j", (code, changes) => {
  expect(codesAt("blocks", changes)).toEqual([code]);
});

it.each([
  ["capitalHighForUg", { "company.legalForm": "ug" }],
  ["contributionBackdated", { "capital.inKind": true, "capital.contributedOn": "6.4.2026" }],
  ["startBeforeDeed", { "founding.startsOn": "6.12.2026" }],
  ["firstFiscalYearOutOfRange", { ...ownYear, "founding.fiscalYearFrom": "1.7.2028" }],
  ["profitAboveTurnover", { "prepayments.profitNextYear": 140_001 }],
  ["wagesBeforeStart", { ...staff, "payroll.wagesFrom": "31.12.2026" }],
  ["waiverBinds", small],
  ["cashGroundDoubtful", { "founding.startsOn": "1.12.2027", "turnover.foundingYear": 70_000 }],
  ["refundTooSmallForMonthly", { "vat.balance": "refund", "vat.monthlyReturns": true }],
  ["vatIdNeeded", { "special.cases": ["oneStopShop"], "vat.vatId": "notNeeded" }],
  [
    "boughtTurnoverMayCount",
    { ...small, "vat.scheme": "kleinunternehmer", "special.cases": ["businessBought"] },
  ],
  ["vatLimitsUnknown", { "founding.notarisedOn": "1.3.2024", "founding.startsOn": "1.3.2024" }],
  ["tooLongForElster", { "company.activity": "Software ".repeat(23) }],
  ["notInElstersScript", { "directors.2.lastName": "Иванова" }],
  ["noHouseNumber", { "company.street": "Gut Elbblick" }],
  ["digitsInTown", { "shareholders.2.city": "Leipzig 7" }],
])("only warns with %s", (code, changes) => {
  expect(codesAt("warns", changes)).toEqual([code]);
  expect(codesAt("blocks", changes)).toEqual([]);
});

it("warns of management abroad, and of a Steuernummer from another office", () => {
  const management = { country: "AT", street: "Lerchengasse 7", postcode: "1080", city: "Wien" };
  expect(codesAt("warns", { "company.managedElsewhere": true }, { management })).toEqual([
    "managedFromAbroad",
  ]);
  expect(codesAt("warns", { "office.taxNumber": "9198011310010" })).toEqual(["taxNumberOfAnotherOffice"]);
});

describe("what is asked", () => {
  const missing = (section: string, changes) => gmbhWith(changes).state.sections[section].missing;

  it("takes any amount paid in, and no court, before the application", () => {
    const early = { "founding.register": "notApplied", "founding.registerCourt": null, "capital.paidIn": 0 };
    expect(gmbhWith(early).state.status).toBe("ready_to_submit");
    expect(missing("founding", { "founding.registerCourt": null })).toEqual(["registerCourt"]);
  });

  it("wants the day and the valuation of a contribution in kind, and takes a day eight months back", () => {
    const inKind = { "capital.inKind": true };
    expect(missing("capital", inKind)).toEqual(["contributed", "contributedOn", "valuation"]);
    expect(codesAt("warns", { ...inKind, "capital.contributedOn": "7.4.2026" })).toEqual([]);
  });

  it("lets someone abroad say that they have no tax ID", () => {
    const abroad = { "directors.2.country": "AT", "directors.2.taxId": null };
    expect(missing("directors", abroad)).toEqual(["2.hasTaxId", "2.taxId"]);
    expect(missing("directors", { ...abroad, "directors.2.hasTaxId": false })).toEqual([]);
  });

  it("wants a BIC only abroad, and a holder only for someone else's account", () => {
    expect(missing("bank", { "bank.iban": "AT611904300234573201" })).toEqual(["bic"]);
    expect(missing("bank", { "bank.account": "someoneElses" })).toEqual(["holder"]);
  });

  it("wants a ground for Ist, drops it for Soll, and offers a company no profession", () => {
    expect(missing("vat", { "vat.accounting": "Ist", "vat.cashGround": null })).toEqual(["cashGround"]);
    expect(gmbhWith({ "vat.accounting": "Soll" }).answers.vat).not.toHaveProperty("cashGround");
    expect(() => gmbhWith({ "vat.cashGround": "liberalProfession" })).toThrow();
  });
});

describe("before the VAT choices", () => {
  const advice = (changes) =>
    gmbhWith(changes, { vat: {} })
      .notes.filter(({ at }) => at.startsWith("vat."))
      .map(({ message }) => message.en.replaceAll("\u00a0", " "))
      .join("\n");

  it("tells the limit unscaled, the crossing sale, the waiver's last year and the uncertain period", () => {
    const told = advice({ ...small, "founding.startsOn": "1.11.2027" });
    expect(told).toContain("can be a Kleinunternehmer while turnover in 2027 is at most 25.000 €");
    expect(told).toContain("VAT is due on the whole 3.000 €");
    expect(told).toContain("until the end of 2031");
    expect(told).toContain("scaled to a full year, turnover is 150.000 €");
    expect(told).toMatch(/monthly in 2027 and 2028.*could not verify/);
  });

  it("speaks of no waiver above the limit", () => {
    expect(advice({})).toContain("above the Kleinunternehmer limit");
    expect(advice({})).not.toContain("waive");
  });
});

it("counts the month from the deed, and names the wage tax period", () => {
  const told = (changes) =>
    gmbhWith(changes)
      .notes.map(({ message }) => message.en)
      .join();
  expect(told({})).toContain("ends on 07.01.2027");
  expect(told({ "founding.notarisedOn": "2.11.2026" })).toContain("ended on 02.12.2026");
  expect(told({ ...staff, "payroll.yearlyWageTax": 1081 })).toContain("returns quarterly");
});
