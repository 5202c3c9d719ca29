import { type Field, type Fields, field, refuse, typedText, verbatim } from "@prokura/core/pure";
import type { Line, Terms, Treatment, Unit } from "@prokura/db";
import { currencies, treatments, units } from "../paper";
import { exchangeRate, percent, percentIn, price, quantity } from "./figures";
import { days, paragraphs } from "./words";

type FieldsOf<Values> = { [Key in keyof Values]-?: Field<NonNullable<Values[Key]>> } & Fields;

const optional = true;

export const unitField = field.choice<Unit>({ label: { de: "Einheit", en: "Unit" }, options: units });

const rate: Field<Line["rate"]> = {
  label: { de: "Steuersatz", en: "VAT rate" },
  control: "choice",
  schema: { type: "integer", enum: [19, 7] },
  options: () => ["19", "7"].map((value) => ({ value, label: verbatim(`${value}\u00a0%`) })),
  show: (value) => verbatim(`${value}\u00a0%`),
  read(given) {
    const value = percentIn(given);
    if (value === 19 || value === 7) return value;
    refuse("notAVatRate", {
      de: "Der Steuersatz ist 19 oder 7 %. Soll keine Steuer anfallen, wählen Sie die passende Umsatzsteuer-Regel für das ganze Dokument.",
      en: "The VAT rate is 19 or 7%. If no VAT is due, choose the fitting VAT treatment for the whole document.",
    });
  },
};

export function lineFields(currency = "EUR"): FieldsOf<Line> {
  return {
    description: paragraphs({ label: { de: "Beschreibung", en: "Description" } }, 1000),
    quantity: quantity({ label: { de: "Menge", en: "Quantity" } }),
    unit: { ...unitField, schema: { ...unitField.schema, description: undefined } },
    price: price({ label: { de: "Einzelpreis netto", en: "Net price per unit" } }, currency),
    discount: percent({ label: { de: "Rabatt in %", en: "Discount in %" }, optional }),
    rate,
  };
}

const currencyWords: Record<string, string> = { "€": "EUR", EURO: "EUR", $: "USD", US$: "USD", "£": "GBP" };
const currencyOptions = currencies.map((value) => ({ value, label: verbatim(value) }));

const currency: Field<string> = {
  label: { de: "Währung", en: "Currency" },
  optional,
  control: "choice",
  schema: { type: "string", description: "ISO code" },
  options: () => currencyOptions,
  show: verbatim,
  read(given) {
    const typed = typedText(given).toUpperCase();
    const code = currencyWords[typed] ?? typed;
    if (currencies.includes(code)) return code;
    refuse("unknownCurrency", {
      de: `Wählen Sie eine dieser Währungen: ${currencies.join(", ")}.`,
      en: `Choose one of these currencies: ${currencies.join(", ")}.`,
    });
  },
};

export const termFields: FieldsOf<Omit<Terms, "lines">> = {
  discount: percent({ label: { de: "Rabatt auf alles in %", en: "Discount on all lines in %" }, optional }),
  supplies: field.choice({
    label: { de: "Art des Umsatzes", en: "Supplies" },
    help: { de: "Wichtig bei Kunden im Ausland.", en: "It matters for clients abroad." },
    forModel: "Default: services",
    optional,
    options: {
      services: { label: { de: "Dienstleistungen", en: "Services" } },
      goods: { label: { de: "Waren", en: "Goods" } },
    },
  }),
  treatment: {
    ...field.choice<Treatment>({
      label: { de: "Umsatzsteuer-Regel", en: "VAT treatment" },
      help: { de: "Ergibt sich sonst aus dem Kunden.", en: "Otherwise it follows from the client." },
      optional,
      options: treatments,
    }),
    schema: {
      type: "string",
      enum: Object.keys(treatments),
      description: "Follows from the client; set only if asked to",
    },
  },
  exemptionReason: field.text({
    label: { de: "Grund der Steuerbefreiung", en: "Exemption reason" },
    optional,
  }),
  currency,
  exchangeRate: exchangeRate({
    label: { de: "Wechselkurs", en: "Exchange rate" },
    help: { de: "Wie viel ein Euro in der Währung ist.", en: "What one euro buys." },
    forModel: "What one euro buys. Never guess it",
    about: "currency",
    optional,
  }),
  issuedOn: field.date({
    label: { de: "Datum", en: "Date" },
    forModel: "Default: the day of issue",
    optional,
  }),
  suppliedFrom: {
    ...field.date({
      label: { de: "Leistungsdatum", en: "Date of supply" },
      help: {
        de: "Ein Tag oder ein Monat, etwa 12/2026. Ohne Angabe nennt die Rechnung den Rechnungsmonat.",
        en: "A day or a month, such as 12/2026. Without one, the invoice names the month of issue.",
      },
      optional,
    }),
    schema: { type: "string", description: "A day, or a month as YYYY-MM. Only as the user said it" },
  },
  suppliedUntil: field.date({ label: { de: "Leistung bis", en: "Supplied until" }, optional }),
  validUntil: field.date({ label: { de: "Gültig bis", en: "Valid until" }, optional }),
  paymentDays: days({ label: { de: "Zahlungsziel in Tagen", en: "Days to pay" }, optional }),
  cashDiscountDays: days({ label: { de: "Skontofrist in Tagen", en: "Cash discount days" }, optional }),
  cashDiscountPercent: percent(
    { label: { de: "Skonto in %", en: "Cash discount (Skonto) in %" }, optional },
    20,
  ),
  subject: field.text({ label: { de: "Betreff", en: "Subject" }, optional }),
  intro: paragraphs({ label: { de: "Einleitung", en: "Text above the lines" }, optional }, 2000),
  closing: paragraphs({ label: { de: "Schlusstext", en: "Text below the lines" }, optional }, 2000),
  buyerReference: field.text({
    label: { de: "Referenz des Kunden oder Leitweg-ID", en: "Client's reference or Leitweg-ID" },
    optional,
    maxLength: 100,
  }),
  orderReference: field.text({
    label: { de: "Bestellnummer", en: "Order reference" },
    optional,
    maxLength: 100,
  }),
};
