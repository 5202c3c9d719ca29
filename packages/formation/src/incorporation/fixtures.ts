import {
  type Evaluation,
  evaluate,
  type Flow,
  type FlowDeclaration,
  Sheet,
  type StoredValues,
} from "@prokura/core";
import type { FlowRecord } from "@prokura/db";
import { incorporationFlow } from "./flow";
import type { Incorporation } from "./sections";

// Invented foundings for tests, as a founder would type them.

export type Typed = Partial<Record<keyof Incorporation, StoredValues | StoredValues[]>>;

export const today = "2027-01-02";

export function recordOf(answers: FlowRecord["answers"]): FlowRecord {
  const row = { id: "", companyId: "", flow: "incorporation", lastItemId: 0, createdAt: new Date(0) };
  return { ...row, stage: "draft", answers, carried: null };
}

export function evaluateTyped(typed: Typed, changes: StoredValues = {}): Evaluation<Incorporation> {
  return evaluateIn(incorporationFlow, typed, changes);
}

/** Items get their ids by position, from 1. `changes` are by path, and null clears an answer. */
export function evaluateIn<Answers>(
  { declaration }: Flow<Answers>,
  typed: Record<string, StoredValues | StoredValues[]>,
  changes: StoredValues = {},
): Evaluation<Answers> {
  const { sections } = declaration;
  const stored = Object.entries(structuredClone(typed)).map(([key, part]) => [
    key,
    Array.isArray(part) ? Object.fromEntries(part.map((item, index) => [index + 1, item])) : part,
  ]);
  const sheet = new Sheet(sections, Object.fromEntries(stored));
  for (const entry of Object.keys(sections).flatMap((key) => sheet.entriesOf(key))) {
    for (const [name, field] of Object.entries(entry.section.fields)) {
      const path = `${entry.path}.${name}`;
      const given = path in changes ? changes[path] : entry.stored[name];
      entry.stored[name] = given === undefined || given === null ? undefined : field.read(given, entry);
    }
  }
  return evaluate(declaration as FlowDeclaration<Answers>, recordOf(sheet.stored), today);
}

export const lukasz = {
  kind: "person",
  salutation: "mr",
  firstName: "Łukasz",
  lastName: "Wiśniewski",
  speaksGerman: true,
  nationalities: "PL",
  birthDate: "1.1.1990",
  street: "Ostra-Allee 9",
  postcode: "01067",
  city: "Dresden",
};

export const sebnem = {
  ...lukasz,
  salutation: "ms",
  firstName: "Şebnem",
  lastName: "Öztürk-Böhm",
  nationalities: "DE, TR",
  birthDate: "23.11.1992",
  street: "Könneritzstraße 41",
  postcode: "04229",
  city: "Leipzig",
};

const company = {
  purpose: "Das Rösten von Kaffee sowie der Handel mit Kaffee und Zubehör.",
  street: "Schützengasse 12",
  postcode: "01067",
  city: "Dresden",
  seat: "Dresden",
};

export const twoFounderUg = {
  company: { ...company, legalForm: "ug", name: "Elbtal Rösterei UG (haftungsbeschränkt)" },
  capital: { amount: "1.000" },
  shareholders: [
    { ...lukasz, nominal: "60%" },
    { ...sebnem, nominal: "40%" },
  ],
  directors: [{ shareholder: 1, barred: false }],
  agreement: { clauses: [], setting: "inPerson", kind: "annex1" },
  notary: { name: "Notarin Dr. Helene Brandt", email: "notariat@example.com" },
} satisfies Typed;

export const soleGmbhByVideo = {
  company: { ...company, legalForm: "gmbh", name: "Elbtal Rösterei GmbH" },
  capital: { amount: "25k", payIn: "half", inKind: false },
  shareholders: [{ ...sebnem, nominal: "all", hasEid: true, propertyRegime: "separate" }],
  directors: [{ shareholder: 1, barred: false }],
  agreement: { clauses: [], setting: "video", kind: "annex2" },
  notary: twoFounderUg.notary,
} satisfies Typed;

/** Between its shareholders and directors, it answers every question there is. */
export const intricateGmbh = {
  company: {
    ...company,
    legalForm: "gmbh",
    name: "Sächsische Gesellschaft für Gebäudetechnik, Immobilienvermittlung und Datenverarbeitung mbH",
    purpose: `Die Vermittlung von Immobilien als Makler. ${"Die Entwicklung und der Vertrieb von Software für die Steuerung von Gebäuden sowie die Schulung ihrer Anwender. ".repeat(5)}`,
    street: "c/o Werkhof Neustadt, Louisenstraße 103",
    seat: "Radebeul",
  },
  capital: { amount: "50.000", payIn: "individual", inKind: true },
  shareholders: [
    {
      ...lukasz,
      nominal: "25.001",
      contribution: "mixed",
      inKindNominal: "9.000",
      paidIn: "4.000,25",
      asset:
        "Lieferwagen, Erstzulassung 2024, Fahrgestellnummer TEST0000000012345, mit Regaleinbau und Winterrädern",
      shareSizes: "16.001 x 1",
      hasEid: true,
      email: "lukasz@example.com",
      propertyRegime: "accruedGains",
    },
    {
      kind: "entity",
      entityName: "Donau Beteiligungen GmbH",
      entityType: "corporation",
      entitySeat: "Wien",
      registerCourt: "Handelsgericht Wien",
      registerNumber: "FN 000000 x",
      representative: "Dr. Irmgard Pöschl",
      speaksGerman: true,
      country: "AT",
      street: "Lerchengasse 7",
      postcode: "1080",
      city: "Wien",
      nominal: "12.500",
      contribution: "cash",
      paidIn: "12.500",
      shareSizes: "5.000 + 7.500",
      hasEid: true,
    },
    {
      kind: "holding",
      entityName: "Öztürk Holding UG (haftungsbeschränkt)",
      holdingStage: "sameAppointment",
      entitySeat: "Leipzig",
      representative: "Şebnem Öztürk-Böhm",
      speaksGerman: true,
      street: "Könneritzstraße 41",
      postcode: "04229",
      city: "Leipzig",
      nominal: "12.000",
      contribution: "inKind",
      asset: "Alle Rechte an der Software „Hauswart“",
      hasEid: true,
    },
    {
      ...sebnem,
      salutation: "none",
      firstName: "Nguyễn Thị",
      lastName: "Hương",
      birthDate: "29.2.2012",
      speaksGerman: false,
      nationalities: "VN",
      residence: "notPermitted",
      street: "Am Wasserturm 2",
      nominal: 499,
      contribution: "cash",
      paidIn: 499,
      shareSizes: "499",
      hasEid: true,
    },
  ],
  directors: [
    { shareholder: 1, barred: false },
    {
      shareholder: "other",
      salutation: "ms",
      firstName: "Priya",
      lastName: "Raghunathan",
      speaksGerman: false,
      nationalities: "IN",
      residence: "abroad",
      birthDate: "7.6.1981",
      country: "GB",
      street: "14 Alder Row",
      postcode: "LS1 4AB",
      city: "Leeds",
      barred: false,
    },
  ],
  agreement: {
    clauses: ["vesting", "transferConsent", "fiscalYear", "severalShares"],
    setting: "video",
    kind: "custom",
    representation: "joint",
    selfDealing: false,
    foundingCosts: "2.500",
    wishes: `Das Geschäftsjahr beginnt am 1. Juli. ${"Wer in den ersten vier Jahren ausscheidet, bietet seine Anteile den übrigen Gesellschaftern zum Nennbetrag an. ".repeat(12)}`,
  },
  notary: {
    ...twoFounderUg.notary,
    near: "Pirna",
    language: "en",
    phone: "+49 351 0000000",
    message: "Am liebsten freitags ab 14 Uhr.",
  },
} satisfies Typed;
