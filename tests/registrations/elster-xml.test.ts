import { readFileSync } from "node:fs";
import { forElster } from "@prokura/accounts/filing";
import { evaluate } from "@prokura/core";
import { readXml } from "@prokura/services/xml";
import { sharedFile } from "@prokura/testing";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { corporateTaxForElster as kapG } from "../../packages/formation/src/corporate-tax/elster";
import { corporateTaxFlow } from "../../packages/formation/src/corporate-tax/flow";
import { freelancerTaxForElster as eUn } from "../../packages/formation/src/freelancer-tax/elster";
import { freelancerTaxFlow } from "../../packages/formation/src/freelancer-tax/flow";
import { documentOf } from "../../packages/signoff/src/elster/document";

const today = "2027-03-15";
const outlineFile = sharedFile("formation/elster/fse-structure.json");
const mappings = { KapG: kapG, EUn: eUn };

/** The test case, with these sections amended or these lists replaced. */
function answersOf(mapping, changes = {}) {
  const answers = mapping.testCases(today)[0];
  for (const [key, given] of Object.entries(changes)) {
    answers[key] = Array.isArray(given) ? given : { ...answers[key], ...given };
  }
  return answers;
}

function build(mapping, changes = {}) {
  const form = mapping.fill(answersOf(mapping, changes));
  const { xml, dataVersion } = documentOf(form, { herstellerId: "12345" });
  const { Elster } = readXml(xml);
  const block = Elster.DatenTeil.Nutzdatenblock;
  const root = block.Nutzdaten[`FsE_${form.schema.dataType}`][form.schema.dataType];
  return { ...form, xml, dataVersion, header: Elster.TransferHeader, root };
}

const place = { street: "Am Hang 3 b", postcode: "04229", city: "Leipzig" };
const shared = {
  representation: { hasTaxAdviser: true, postTo: "someoneElse" },
  adviser: { kind: "firm", firmName: "Zahl & Partner", ...place, phone: "0341 1234567" },
  recipient: { kind: "person", firstName: "Ida", lastName: "Post", ...place },
  management: { country: "DE", ...place },
  vat: {
    scheme: "standard",
    balance: "refund",
    balanceAmount: 90_000,
    monthlyReturns: true,
    accounting: "cash",
    cashGround: "turnover",
  },
  special: {
    cases: [
      "exemptSales",
      "reducedRate",
      "farmFlatRate",
      "constructionExemption",
      "buildingReverseCharge",
      "ownWebshop",
      "marketplaces",
    ],
    exemptSales: "Unterricht",
    exemptNumber: "21",
    reducedSales: "Bücher",
    farmSales: "Honig",
    webshopUrl: "shop.example.com",
  },
  marketplaces: [
    { id: 8, name: "Basar", account: "erika" },
    { id: 9, name: "Markt", account: "em" },
  ],
};
const holder = kapG.testCases(today)[0].shareholders[0];
const fullest = {
  KapG: {
    ...shared,
    company: { managedElsewhere: true, website: "example.com" },
    founding: { fiscalYear: "other", fiscalYearFrom: "2027-07-01", musterprotokoll: false },
    shareholders: [
      { ...holder, nominal: 1_666_700, taxNumber: "1121081508150" },
      { id: 5, kind: "entity", entityName: "Holding UG", country: "DE", ...place, nominal: 833_300 },
    ],
    payroll: {
      employees: 3,
      related: 1,
      miniJobs: 0,
      wagesFrom: "2027-04-01",
      yearlyWageTax: 600_000,
      runElsewhere: true,
    },
    payrollSite: place,
    prepayments: { profitFirstYear: -400_000 },
    bank: { account: "own", iban: "AT611904300234573201", bic: "BKAUATWW" },
  },
  EUn: {
    ...shared,
    work: { legalForm: "soleTrader" },
    person: { birthName: "Gabler", religion: "romanCatholic" },
    taxHistory: { hasTaxNumber: true, taxNumber: "1121081508150", businessId: "DE123456788" },
    business: { tradeName: "Erikas Laden", atHome: false, cases: ["managedElsewhere"] },
    premises: place,
    bank: { secondAccount: true },
    businessBank: { account: "someoneElses", iban: "DE89370400440532013000", holder: "Ida Post" },
  },
};

function* groupsOf(name: string, node): Generator<[string, string[]]> {
  for (const one of [node].flat().filter((one) => typeof one === "object")) {
    yield [name, Object.keys(one)];
    for (const [key, child] of Object.entries(one)) yield* groupsOf(key, child);
  }
}

describe.each([
  ["KapG", corporateTaxFlow],
  ["EUn", freelancerTaxFlow],
])("%s", (type, flow) => {
  const mapping = mappings[type];

  it("has a test case that the questionnaire itself would accept", () => {
    const stored = Object.entries(mapping.testCases(today)[0]).map(([key, given]) => [
      key,
      Array.isArray(given) ? Object.fromEntries(given.map(({ id, ...values }) => [id, values])) : given,
    ]);
    const { state, answers } = evaluate(
      flow.declaration,
      { stage: "draft", answers: Object.fromEntries(stored) },
      today,
    );
    expect(Object.values(state.sections).flatMap(({ missing }) => missing)).toEqual([]);
    expect(mapping.fill(answers)).toEqual({ ...mapping.fill(mapping.testCases(today)[0]), unplaced: [] });
  });

  it.runIf(outlineFile)("keeps to the public outline's names and order", () => {
    const outline = JSON.parse(readFileSync(outlineFile ?? "", "utf8"));
    const { order, namespace, datenartVersion, FragebogenTyp } = outline[type];
    const { root, header, xml, dataVersion, unplaced } = build(mapping, fullest[type]);
    expect([unplaced, dataVersion, root.FragebogenTyp]).toEqual([[], datenartVersion, FragebogenTyp]);
    expect(xml).toContain(`<FsE_${type} xmlns="${namespace}" version="202401">`);
    expect(xml).toContain('<Empfaenger id="F">9198</Empfaenger>');
    expect(Object.keys(header)).toEqual(
      outline.envelope.TransferHeader.filter((name) => name !== "Testmerker"),
    );

    const orders = { ...outline.sharedOrder, ...order };
    // The outline's persons are the owner and the shareholders. It does not look inside an adviser.
    const { Steuerberater, Empfangsbev } = root.AllgAngaben;
    Object.assign(root.AllgAngaben, { Steuerberater: Steuerberater && "", Empfangsbev: Empfangsbev && "" });
    const outlined = [...groupsOf(type, root)].filter(([name]) => orders[name]);
    expect(outlined.length).toBeGreaterThan(12);
    for (const [name, children] of outlined) {
      expect([name, children]).toEqual([name, orders[name].filter((child) => children.includes(child))]);
    }
  });

  it("does not lose a question that it has never heard of", () => {
    expect(build(mapping, { vat: { later: false }, pets: [{ id: 7, name: "Rex" }] }).unplaced).toEqual([
      "vat.later",
      "pets.7.name",
    ]);
  });
});

it("writes a company's dates, amounts and shares as ELSTER reads them", () => {
  const { AllgAngaben, Gesellschafter, FestsetzungsAngaben, Umsatzsteuer } = build(kapG, fullest.KapG).root;
  expect(AllgAngaben).toMatchObject({
    Adrkette: { StrAdr: { Str: "Musterweg", HausNr: "1", HausNrZu: "a" } },
    Komm: { Tel: { IntVorw: "+49", NatVorw: "89", RufNr: "99998100" } },
    Vertreter: { AnredeId: "2", GebDat: "12.08.1980", PersIdNr: "02476291358", StNr: "1121081508150" },
    BankKonto: { IbanAusland: "AT611904300234573201", Bic: "BKAUATWW" },
    Rechtsform: { RechtsformId: "350" },
    HoeheGrundStammkapital: { Grundstammkapital: "25000" },
  });
  expect(Gesellschafter.Anteilseigner).toMatchObject([
    {
      ZeichnerNummer: "1",
      Beteiligung: { Nominal: "16667.00", ProzentAnteil: expect.stringMatching(/^66\.\d+$/) },
    },
    { ZeichnerNummer: "2", NNatPers: { Firmenname: "Holding UG", Adrkette: { StrAdr: { Plz: "04229" } } } },
  ]);
  expect(FestsetzungsAngaben).toMatchObject({
    ZuVerstEink: { GruendJahr: "-4000" },
    StAnrBetr: { FolgeJahr: "0" },
  });
  expect(Umsatzsteuer.ZahllastUeberschuss).toEqual({
    Auswahl: "2",
    Betrag: "900",
    VoranmeldungMonatlich: "true",
  });
});

it("writes a person's codes, and the profit under its kind of income", () => {
  const { Ordnungskriterium, AllgAngaben, FestsetzungsAngaben } = build(eUn, fullest.EUn).root;
  expect([Ordnungskriterium.OrdNrArt, AllgAngaben.Inhaber.NatPers.Religion]).toEqual(["S", "03"]);
  expect(AllgAngaben.BankKonto[1]).toMatchObject({
    Steuerart: "2",
    Kontoinhaber: { RolleKontoinhaber: "99", AbwKontoinhaber: "Ida Post" },
  });
  expect(FestsetzungsAngaben.VoraussichtlicheEinkuenfte).toEqual({
    EinkGewBetr: { GruendJahrA: "500", FolgeJahrA: "10000" },
  });
});

it("adds a person's other income to its line, and names what has no known line", () => {
  const item = (id, kind, whose = "self") => ({ id, kind, whose, foundingYear: -20_000, nextYear: 300_000 });
  const withItems = (...otherIncome) => build(eUn, { income: { hasOtherIncome: true }, otherIncome });
  const known = withItems(item(1, "letting"), item(2, "liberalProfession"), item(3, "letting"));
  expect(known.unplaced).toEqual([]);
  expect(known.root.FestsetzungsAngaben.VoraussichtlicheEinkuenfte).toEqual({
    EinkSelbst: { GruendJahrA: "300", FolgeJahrA: "13000" },
    EinkVermVerp: { GruendJahrA: "-400", FolgeJahrA: "6000" },
  });
  expect(withItems(item(1, "employment"), item(2, "letting", "spouse")).unplaced).toEqual(
    expect.arrayContaining(["otherIncome.1.nextYear", "otherIncome.2.nextYear"]),
  );
});

it("lists a person's social media accounts", () => {
  const socialMedia = [
    { id: 1, platform: "Bildfunk", account: "erika" },
    { id: 2, platform: "Tonspur", account: "em" },
  ];
  const { root, unplaced } = build(eUn, { vatStatus: { cases: ["influencer"] }, socialMedia });
  expect(unplaced).toEqual([]);
  expect(root.Umsatzsteuer.Influencer).toEqual({
    InfluencerUmsatz: "true",
    Plattform: [
      { NamePlattform: "Bildfunk", NameAccount: "erika" },
      { NamePlattform: "Tonspur", NameAccount: "em" },
    ],
  });
});

it.each([
  ["kleinunternehmer", 1_000_000, { KleinUnternUSt: "true" }],
  ["standard", 1_000_000, { KleinUnternUStVerzicht: "true" }],
  ["standard", 9_000_000, undefined],
])("declares a waiver only where there is one: %s with %i cents", (scheme, foundingYear, declared) => {
  const { root } = build(eUn, { vat: { scheme }, turnover: { foundingYear } });
  expect(root.Umsatzsteuer.KleinunternehmerRegelung).toEqual(declared);
});

it.each([
  ["KapG", "company", "email", "post@example.com"],
  ["KapG", "company", "name", "Ромашка GmbH"],
  ["KapG", "capital", "inKind", true],
  ["KapG", "capital", "paidIn", 1_250_050],
  ["KapG", "special", "cases", ["ownWebshop", "oneStopShop"]],
  ["EUn", "person", "country", "AT"],
  ["EUn", "person", "maritalStatus", "widowed"],
  ["EUn", "business", "origin", "takenOver"],
  ["EUn", "business", "cases", ["commercialRegister"]],
  ["EUn", "vatStatus", "cases", ["influencer", "taxGroup"]],
])("%s has no place for %s.%s being %j, and says so", (type, key, name, value) => {
  expect(build(mappings[type], { [key]: { [name]: value } }).unplaced).toEqual([`${key}.${name}`]);
});

it("keeps any text as text", () => {
  const pieces = fc.constantFrom(
    "<Testmerker>",
    "</Firmenname>",
    "&amp;",
    "&",
    '"',
    "'",
    "]]>",
    "<!--",
    "ł",
    " x",
    "007",
  );
  const check = (parts: string[]) => {
    const name = parts.join("");
    expect(build(kapG, { company: { name } }).root.AllgAngaben.Firmenname).toBe(forElster(name));
  };
  fc.assert(fc.property(fc.array(pieces, { minLength: 1 }), check), { seed: 1, numRuns: 50 });
});
