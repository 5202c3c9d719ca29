import { type Field, field, plainForm, verbatim } from "@prokura/core";
import type { Vat } from "@prokura/db";
import { businessShareField, vatField } from "../bank/transactions/parts";
import { vats, vatsFor } from "../categories";
import { type AssetKind, usualLives } from "./law";
import { assetOrigins, disposals, assetLabels as labels, methods } from "./words";

const optional = true;

const explained = <Value>(one: Field<Value>, description: string): Field<Value> => ({
  ...one,
  schema: { ...one.schema, description },
});

export const assetKinds = Object.fromEntries(
  Object.entries(usualLives).map(([kind, { label, years, ...rest }]) => {
    const life =
      years === 1 ? { de: "1 Jahr", en: "1 year" } : { de: `${years} Jahre`, en: `${years} years` };
    const cues = [label.de, label.en, ...("cues" in rest ? rest.cues : [])];
    return [kind, { label: { de: `${label.de} (${life.de})`, en: `${label.en} (${life.en})` }, cues }];
  }),
) as Record<AssetKind, { label: Field["label"]; cues: string[] }>;

export const assetForm = plainForm({
  name: field.text({ label: labels.name, maxLength: 100, optional }),
  purchase: field.text({
    label: labels.purchase,
    help: {
      de: "Der Umsatz oder die Eingangsrechnung, etwa U-12 oder ER-3. Mehrere mit Komma.",
      en: "The transaction or the bill, such as U-12 or ER-3. Separate several by commas.",
    },
    forModel: "Transaction or bill: U-12, ER-3. Instalments: U-12, U-15",
    optional,
  }),
  origin: explained(
    field.choice({ label: labels.origin, options: assetOrigins, optional }),
    "Default: purchase. private: put in by the owner; earlier: from before the books' start date",
  ),
  kind: explained(
    field.choice({
      label: { de: "Art", en: "Kind" },
      help: { de: "Daraus folgt die übliche Nutzungsdauer.", en: "It gives the usual useful life." },
      options: assetKinds,
      optional,
    }),
    "Gives the usual life",
  ),
  years: field.count({
    label: { de: "Nutzungsdauer in Jahren", en: "Useful life in years" },
    help: {
      de: "Wenn keine Art passt, oder es gebraucht ist.",
      en: "If no kind fits, or it is second-hand.",
    },
    forModel: "Only as the user says",
    max: 50,
    optional,
  }),
  cost: field.money({
    label: labels.cost,
    help: {
      de: "Netto, für Kleinunternehmer brutto, mit dem privaten Anteil. Bei einem Kauf nur, wenn es ein Teil davon ist.",
      en: "Net, or gross for a Kleinunternehmer, with any private share. For a purchase only if it is a part of that.",
    },
    forModel:
      "Net (Kleinunternehmer: gross), before the business share. With purchase: only if it is a part of that",
    optional,
  }),
  acquiredOn: field.pastDate({ label: labels.acquiredOn, forModel: "Default: the purchase's day", optional }),
  bookValue: field.money({
    label: { de: "Buchwert am Startdatum", en: "Book value on the start date" },
    help: {
      de: "Laut den früheren Büchern. Leer, wenn linear abgeschrieben wurde.",
      en: "As the earlier books have it. Leave empty if they went by the straight line.",
    },
    forModel: "For earlier, if the user knows it",
    optional,
  }),
  businessShare: { ...businessShareField, forModel: undefined },
  quantity: field.count({
    label: { de: "Anzahl gleicher Stücke", en: "Number of equal pieces" },
    max: 10_000,
    optional,
  }),
  method: explained(
    field.choice({
      label: labels.method,
      help: {
        de: "Leer: bis 800 € netto sofort, sonst linear.",
        en: "If empty: at once up to 800 € net, otherwise straight-line.",
      },
      options: methods,
      optional,
    }),
    "Follows from the price; set only if asked to. firstYear: a computer or software in full",
  ),
  addTo: field.text({
    label: { de: "Gehört zu Anlagegut", en: "Belongs to asset" },
    help: {
      de: "Für eine weitere Rate, Nebenkosten oder eine Erstattung: seine Nummer, etwa A-2.",
      en: "For a further instalment, an added cost or a refund: its number, such as A-2.",
    },
    forModel: "A-2: adds the purchase or refund to its cost",
    optional,
  }),
});

const saleVats = vatsFor("assetSales");

const saleVat: Field<Vat> = {
  ...vatField,
  help: { de: "Leer für das Übliche.", en: "Leave empty for what is usual." },
  schema: { type: "string", enum: saleVats, description: "Leave out unless the user says" },
  options: () =>
    saleVats.map((value) => ({
      value,
      label: vats[value].rate ? verbatim(`${vats[value].rate}\u00a0%`) : vats[value].title,
    })),
};

export const disposalForm = plainForm({
  reason: field.choice({
    label: { de: "Was ist damit geschehen?", en: "What became of it?" },
    options: disposals,
  }),
  disposedOn: field.pastDate({
    label: { de: "Datum", en: "Date" },
    help: { de: "Sonst der Tag des Verkaufs, oder heute.", en: "Otherwise the day of the sale, or today." },
    forModel: "Default: the sale's day, or today",
    optional,
  }),
  transaction: field.text({
    label: { de: "Umsatz mit dem Erlös", en: "Transaction with the proceeds" },
    help: { de: "Bei einem Verkauf, etwa U-12.", en: "For a sale, such as U-12." },
    optional,
  }),
  invoice: field.text({
    label: { de: "Oder die Rechnung darüber", en: "Or the invoice for it" },
    help: { de: "Ihre Nummer.", en: "Its number." },
    optional,
  }),
  value: field.money({
    label: { de: "Wert, netto", en: "Value, net" },
    help: {
      de: "Bei einer Entnahme der Marktwert. Bei einer Rechnung mit weiteren Posten sein Teil davon.",
      en: "For a withdrawal, its market value. For an invoice with other lines, its part of that.",
    },
    forModel: "withdrawn: market value, as the user says. invoice with other lines: the asset's part",
    optional,
  }),
  vat: saleVat,
});

export type Given = Record<string, unknown>;
export type AssetValues = ReturnType<typeof assetForm.read>;
export type DisposalValues = ReturnType<typeof disposalForm.read>;
