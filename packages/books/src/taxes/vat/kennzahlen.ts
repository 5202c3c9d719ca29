import type { Cents, Text } from "@prokura/core/pure";
import type { Selection, Side } from "../../ledger/selection";

/** The fields of the form for 2026 that the ledger fills. */
export type LedgerKz =
  | "81"
  | "86"
  | "41"
  | "43"
  | "48"
  | "89"
  | "93"
  | "46"
  | "47"
  | "84"
  | "85"
  | "60"
  | "21"
  | "45"
  | "66"
  | "61"
  | "62"
  | "67";
export type Kz = LedgerKz | "39" | "83";

/** All in cents; a base is whole euros. A zero is left out, except in 83 and in the other half of a pair. */
export type Kennzahlen = Partial<Record<Kz, Cents>> & { "83": Cents };

export interface KzFacts {
  label: Text;
  /** A base is sent in whole euros, a tax with its cents. */
  kind: "base" | "tax";
  group: "sales" | "purchases" | "deductions" | "result";
}

export interface LedgerField extends KzFacts {
  selection: Selection;
  /** The side of the ledger on which it is positive. */
  side: Side;
  /** Where the form works out the tax from the base, in percent. */
  taxedAt?: number;
  /** The other half of a base and its tax. */
  pairedWith?: LedgerKz;
}

type TaxCases = NonNullable<Selection["taxCases"]>;

const base =
  (group: LedgerField["group"], side: Side) =>
  (de: string, en: string, taxCases: TaxCases, taxedAt?: number): LedgerField => ({
    label: { de, en },
    kind: "base",
    group,
    side,
    selection: { taxCases, rate: taxedAt, part: "net" },
    taxedAt,
  });
const sold = base("sales", "credit");
const bought = base("purchases", "debit");

const owed = (de: string, en: string, taxCases: TaxCases): LedgerField => ({
  label: { de, en },
  kind: "tax",
  group: "purchases",
  side: "credit",
  selection: { accounts: ["outputVat"], taxCases, part: "tax" },
});

const deducted = (de: string, en: string, taxCases: TaxCases): LedgerField => ({
  label: { de, en },
  kind: "tax",
  group: "deductions",
  side: "debit",
  selection: { accounts: ["inputVat", "importVat"], taxCases, part: "tax" },
});

export const ledgerFields: Record<LedgerKz, LedgerField> = {
  81: sold("Umsätze zu 19 %", "Sales at 19%", ["domestic"], 19),
  86: sold("Umsätze zu 7 %", "Sales at 7%", ["domestic"], 7),
  41: sold("Waren an EU-Unternehmen", "Goods to EU businesses", ["euGoods"]),
  43: sold("Ausfuhren aus der EU", "Exports from the EU", ["export"]),
  48: sold("Steuerfreie Umsätze ohne Vorsteuerabzug", "Exempt sales without input tax", [
    "exempt",
    "smallBusiness",
  ]),
  60: sold("Umsätze im Inland, die der Kunde versteuert", "Sales in Germany that the client taxes", [
    "domesticReverseCharge",
  ]),
  21: sold("Leistungen an EU-Unternehmen", "Services to EU businesses", ["euService"]),
  45: sold("Leistungen an Kunden außerhalb der EU", "Services to clients outside the EU", ["nonEuService"]),
  89: bought("Waren aus der EU zu 19 %", "Goods from the EU at 19%", ["boughtEuGoods"], 19),
  93: bought("Waren aus der EU zu 7 %", "Goods from the EU at 7%", ["boughtEuGoods"], 7),
  46: { ...bought("Leistungen aus der EU", "Services from the EU", ["boughtEuService"]), pairedWith: "47" },
  47: {
    ...owed("Steuer auf Leistungen aus der EU", "Tax on services from the EU", ["boughtEuService"]),
    pairedWith: "46",
  },
  84: {
    ...bought("Leistungen aus Drittländern", "Services from outside the EU", ["boughtForeignService"]),
    pairedWith: "85",
  },
  85: {
    ...owed("Steuer auf Leistungen aus Drittländern", "Tax on services from outside the EU", [
      "boughtForeignService",
    ]),
    pairedWith: "84",
  },
  66: deducted("Vorsteuer aus Rechnungen", "Input tax from invoices", ["purchase"]),
  61: deducted("Vorsteuer auf Waren aus der EU", "Input tax on goods from the EU", ["boughtEuGoods"]),
  62: deducted("Einfuhrumsatzsteuer", "Import VAT", ["import"]),
  67: deducted("Vorsteuer auf Leistungen aus dem Ausland", "Input tax on services from abroad", [
    "boughtEuService",
    "boughtForeignService",
  ]),
};

export const kennzahlFacts: Record<Kz, KzFacts> = {
  ...ledgerFields,
  39: {
    label: { de: "Gezahlte Sondervorauszahlung", en: "Special prepayment made" },
    kind: "tax",
    group: "deductions",
  },
  83: {
    label: { de: "Vorauszahlung oder Überschuss", en: "To pay or to be refunded" },
    kind: "tax",
    group: "result",
  },
};

/** As they are shown. An object would sort them by number. */
export const kzOrder: readonly Kz[] = [
  ...(["81", "86", "41", "43", "48", "60", "21", "45"] as const),
  ...(["89", "93", "46", "47", "84", "85"] as const),
  ...(["66", "61", "62", "67", "39", "83"] as const),
];

export const isLedgerKz = (kz: Kz): kz is LedgerKz => kz in ledgerFields;
