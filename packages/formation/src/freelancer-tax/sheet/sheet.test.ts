import { freelanceTranslator, marriedShopkeeper } from "@prokura/testing";
import { expect, it } from "vitest";
import { evaluateSample } from "../fixtures";
import { freelancerSheet } from "./index";

const address = { street: "Am Markt 3", postcode: "01796", city: "Pirna" };
const taxNumber = "3248081508156";

/** With every section of the form for one person open. */
const everything = evaluateSample(marriedShopkeeper, {
  person: { movedRecently: true, phone: "0351 123456", email: "jonas@example.com", website: "example.com" },
  earlierHome: { movedOn: "1.8.2026", ...address },
  taxHistory: { businessId: "DE123456788-00001" },
  spouse: { sameAddress: false, birthName: "Roth" },
  spouseHome: address,
  business: {
    furtherEstablishments: true,
    origin: "takenOver",
    cases: ["earlierBusiness", "managedElsewhere", "commercialRegister", "group"],
  },
  management: address,
  establishments: [{ name: "Lager", ...address }],
  register: { status: "entered", enteredOn: "1.12.2026", court: "Amtsgericht Dresden", number: "HRA 4711" },
  predecessor: {
    changedOn: "1.2.2027",
    name: "Teehaus Roth",
    owner: "Ida Roth",
    ...address,
    taxNumber,
    vatId: "DE123456788",
  },
  group: { name: "Roth Holding GmbH", taxNumber, registerEntry: "Dresden HRB 1" },
  profit: { method: "other", otherMethod: "§ 5a EStG", fiscalYearFrom: "1.7.2027" },
  vatStatus: { cases: ["alreadyRegistered", "taxGroup", "influencer"], taxNumber },
  taxGroup: [{ name: "Teeimport GmbH", taxNumber, vatId: "DE999999995" }],
  socialMedia: [{ platform: "Instagram", account: "teekontor" }],
});

const valuesUnder = ({ answers }, heading) =>
  freelancerSheet(answers)
    .find((part) => part.heading.includes(heading))
    ?.rows.map(({ value }) => value);

it("has a row for every answer, but for those that only open or name other rows", () => {
  expect(everything.state.status).toBe("ready_to_submit");
  const shown = freelancerSheet(everything.answers).flatMap(({ rows }) => rows.map(({ path }) => path));
  const given = Object.keys(everything.answers).flatMap((key) =>
    everything.sheet.entriesOf(key).flatMap((entry) =>
      entry
        .fields()
        .filter(([name, { options, control }]) => entry.show(name) && !options && control !== "country")
        .map(([name]) => `${entry.path}.${name}`),
    ),
  );
  expect(given.filter((path) => !shown.includes(path))).toEqual([]);
  expect(shown.filter((path) => !everything.sheet.locate(path))).toEqual([]);
});

it("follows the order of ELSTER's form", () => {
  const order = [
    ...["Finanzamt", "Steuerpflichtige", "Ehegatte", "Kommunikation", "Art der Tätigkeit", "Personensteuern"],
    ...[
      "Betriebssteuern",
      "persönliche Verhältnisse",
      "Anschrift des Unternehmens",
      "Geschäftsleitung",
      "Beginn",
    ],
    ...["Betriebsstätte 1", "Handelsregister", "Gründungsform", "betriebliche Verhältnisse", "Konzern"],
    ...["Vorauszahlungen", "Gewinnermittlung", "Lohnsteuer", "Umsatzsteuer: bisherige", "Summe der Umsätze"],
    ...[
      "Kleinunternehmer",
      "Zahllast",
      "Organgesellschaft",
      "Steuersatz",
      "Istversteuerung",
      "Internet",
      "Medien",
    ],
  ];
  const headings = freelancerSheet(everything.answers).map(({ heading }) => heading);
  const found = headings.map((heading) => order.find((words) => heading.includes(words)));
  expect([...new Set(found.filter(Boolean))]).toEqual(order);
});

it("puts the profit under the kind of income that the founder chose", () => {
  const translator = evaluateSample(freelanceTranslator);
  expect(valuesUnder(translator, "aus selbständiger Arbeit")).toEqual(["15000", "19000"]);
  expect(valuesUnder(translator, "Gewerbebetrieb")).toBeUndefined();
  expect(valuesUnder(evaluateSample(marriedShopkeeper), "Gewerbebetrieb")).toEqual(["-4000", "28000"]);
});

it("adds up one person's amounts of one kind, and keeps the spouse's apart", () => {
  const otherIncome = [
    { kind: "trade", whose: "self", foundingYear: 4_000, nextYear: 500 },
    { kind: "trade", whose: "spouse", foundingYear: 7, nextYear: 8 },
  ];
  const values = valuesUnder(evaluateSample(marriedShopkeeper, { otherIncome }), "Gewerbebetrieb");
  expect(values).toEqual(["0", "7", "28500", "8"]);
});

it("leaves out what a later answer made beside the point", () => {
  const changes = {
    person: { maritalStatus: "widowed" },
    business: { atHome: true },
    bank: { secondAccount: false },
  };
  const sheet = JSON.stringify(freelancerSheet(evaluateSample(marriedShopkeeper, changes).answers));
  expect(sheet).not.toMatch(/Nele|Schützengasse|AT61/);
  expect(sheet).toContain("Verwitwet seit");
});
