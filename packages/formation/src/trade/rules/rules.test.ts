import { bakeryBranchTrade as bakery, soleTraderTrade as shop } from "@prokura/testing";
import { describe, expect, it } from "vitest";
import { evaluateCalls } from "../fixtures";

const said = (level, ...trade) =>
  evaluateCalls(...trade)
    .notes.filter((note) => note.level === level)
    .map(({ code }) => code);
const missing = (...trade) =>
  Object.values(evaluateCalls(...trade).state.sections).flatMap((one) => one.missing);

const movedFrom = (street, postcode, city) => ({
  "basics.reason": "movedIn",
  "predecessor.knowsInsurer": false,
  "formerPremises.street": street,
  "formerPremises.postcode": postcode,
  "formerPremises.city": city,
});

it("has nothing against the samples", () => {
  expect([missing(shop), said("warns", shop), missing(bakery)]).toEqual([[], [], []]);
});

describe("an answer opens further questions", () => {
  it.each([
    [{ "basics.inRegister": true }, ["name", "registerCourt", "registerNumber"]],
    [{ "basics.legalForm": "ug" }, ["name", "publicStake"]],
    [{ "basics.reason": "takeover" }, ["formerName", "knowsInsurer"]],
    [{ "basics.reason": "movedIn" }, ["knowsInsurer", "street", "postcode", "city"]],
    [{ "business.establishment": "dependentOutlet" }, ["manager", "street", "postcode", "city"]],
    [{ "business.hasStaff": true }, ["fullTime", "partTime"]],
    [{ "business.sectors": ["craft"] }, ["craftCard"]],
    [{ "permits.licence": "held" }, ["licenceDate", "licenceAuthority"]],
    [{ "owners.1.nationalities": ["IN"] }, ["1.residenceTitle"]],
    [{ "owners.1.nationalities": ["IN", "CH"] }, []],
  ])("%j", (changes, asked) => expect(missing(shop, changes)).toEqual(asked));
});

describe("what cannot be true blocks", () => {
  const twin = {
    "owners.2.firstName": "Runa",
    "owners.2.lastName": "Seidel",
    "owners.2.birthDate": "2.7.1984",
  };
  it.each([
    ["nameOfCompany", shop, { "basics.tradingName": "Speiche GmbH" }],
    ["onlySuffix", bakery, { "basics.name": "GmbH" }],
    ["addressIsPoBox", shop, { "premises.street": "Postfach 12" }],
    ["needsLatinLetters", shop, { "owners.1.birthPlace": "Київ" }],
    ["staffOfNone", bakery, { "business.fullTime": 0, "business.partTime": 0 }],
    ["branchAtHeadOffice", bakery, { "premises.street": "bischofsweg 30", "premises.postcode": "01099" }],
    ["movedToSamePlace", shop, movedFrom("Lindenauer Markt 8", "04177", "Leipzig")],
    [
      "severalOwners",
      bakery,
      { "basics.legalForm": "soleTrader", "basics.name": "Kornblume e.K.", "basics.registerNumber": "HRA 1" },
    ],
    ["directorIsMinor", bakery, { "owners.2.birthDate": "3.1.2009" }],
    ["personTwice", bakery, twin],
  ])("%s", (code, sample, changes) => expect(said("blocks", sample, changes)).toEqual([code]));
});

describe("what the office or the law may object to only warns", () => {
  const indian = (title) => ({ "owners.1.nationalities": "IN", "owners.1.residenceTitle": title });
  it.each([
    [["activityVague"], { "business.activity": "Onlinehandel" }],
    [["activityNotGerman"], { "business.activity": "Selling of bicycle parts to the public" }],
    [["liberalProfession"], { "business.activity": "Tätigkeit als Übersetzerin" }],
    [["estateAgent"], { "business.furtherActivities": "Vermittlung von Immobilien" }],
    [["craftsRoll", "craftNotTicked"], { "business.activity": "Betrieb eines Friseursalons" }],
    [["craftCardOutstanding"], { "business.sectors": "craft", "permits.craftCard": "notYet" }],
    [["licenceOutstanding"], { "permits.licence": "notYet" }],
    [["itinerantCard"], { "business.establishment": "itinerantTrade" }],
    [["movedWithinTown"], movedFrom("Karl-Heine-Straße 1", "04229", "Leipzig")],
    [["ownerIsMinor"], { "owners.1.birthDate": "3.1.2009" }],
    [["noResidenceTitle"], indian("notYet")],
    [["noResidenceTitle"], indian("notNeeded")],
    [[], { ...indian("notNeeded"), "owners.1.country": "IN" }],
    [[], { "basics.startsOn": "2.1.2027" }],
    [["tradeOverdue"], { "basics.startsOn": "26.12.2026" }],
    [["tradeOverdue", "insurerWeekOver"], { "basics.startsOn": "25.12.2026" }],
  ])("%j for %j", (codes, changes) => {
    expect([said("warns", shop, changes), missing(shop, changes)]).toEqual([codes, []]);
  });

  it("and stops once the licence is held", () => {
    const agent = { "business.activity": "Vermittlung von Immobilien", "permits.licence": "held" };
    expect(said("warns", shop, agent)).toEqual([]);
  });
});

it("names the day that it is due and the last of the accident insurer's week", () => {
  const messages = evaluateCalls(shop).notes.map(({ message }) => message.en);
  expect(messages).toEqual([expect.stringContaining("01.02.2027"), expect.stringContaining("08.02.2027")]);
});

it("takes HRA for a sole merchant and HRB for a company, and asks again when the form changes", () => {
  const merchant = (number) =>
    evaluateCalls(shop, { "basics.inRegister": true, "basics.registerNumber": number });
  expect(merchant("hra 4711 b").answers.basics.registerNumber).toBe("HRA 4711 B");
  expect(() => merchant("HRB 4711")).toThrow();
  expect(() => evaluateCalls(bakery, { "basics.registerNumber": "HRA 4711" })).toThrow();
  const { sheet } = evaluateCalls(bakery);
  sheet.stored.basics.legalForm = "soleTrader";
  expect(sheet.entry("basics").unanswered()).toEqual(["registerNumber"]);
});
