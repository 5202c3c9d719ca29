import { type Field, field, type PlainForm, plainForm, refuse, verbatim } from "@prokura/core";
import type { VatRate } from "@prokura/db";
import { amountIn } from "../../bills/form";
import { clientFields } from "../../clients/form";
import { termFields } from "../../terms/fields";
import { percentIn } from "../../terms/figures";
import { invoiceLabels } from "../words";

const optional = true;
export const vatRates: readonly VatRate[] = [19, 7, 0];
export const longestNumber = 60;

const percentage = (rate: VatRate) => verbatim(`${rate}\u00a0%`);

export const rateField: Field<VatRate> = {
  label: { de: "Steuersatz", en: "VAT rate" },
  optional,
  control: "choice",
  schema: { type: "integer", enum: [...vatRates] },
  options: () => vatRates.map((rate) => ({ value: String(rate), label: percentage(rate) })),
  show: percentage,
  read: (given) =>
    vatRates.find((rate) => rate === percentIn(given)) ??
    refuse("notAVatRate", { de: "Der Steuersatz ist 19, 7 oder 0 %.", en: "The VAT rate is 19, 7 or 0%." }),
};

const fieldsIn = (currency: string) => ({
  number: field.text({ label: { de: "Rechnungsnummer", en: "Invoice number" }, maxLength: longestNumber }),
  client: field.text({
    label: invoiceLabels.client,
    help: { de: "Name oder Kundennummer.", en: "Name or client number." },
    forModel: "Name or number; an unknown name is added",
  }),
  issuedOn: field.pastDate({ label: invoiceLabels.issuedOn }),
  gross: amountIn(currency, {
    label: { de: "Gesamtbetrag", en: "Total" },
    help: { de: "Wie auf der Rechnung, mit Umsatzsteuer.", en: "As on the invoice, with any VAT." },
    forModel: "With VAT, never negative. Give two of gross, net and rate",
  }),
  rate: rateField,
  net: amountIn(currency, { label: invoiceLabels.net, optional }),
  paidOn: field.pastDate({
    label: { de: "Bezahlt am", en: "Paid on" },
    help: { de: "Leer, wenn sie noch offen ist.", en: "Empty if it is still open." },
    optional,
  }),
  paid: amountIn(currency, {
    label: { de: "Bezahlter Betrag", en: "Amount paid" },
    help: { de: "Leer, wenn alles bezahlt ist.", en: "Empty if all of it was paid." },
    forModel: "Only for a part payment",
    optional,
  }),
  cashDiscount: field.yesNo({
    label: { de: "Der Rest war Skonto", en: "The rest was a cash discount" },
    optional,
  }),
  dueOn: field.date({ label: invoiceLabels.dueOn, optional }),
  suppliedOn: field.date({
    label: { de: "Leistungsdatum", en: "Supplied on" },
    help: { de: "Leer: das Rechnungsdatum.", en: "Empty: the invoice's date." },
    optional,
  }),
  description: field.text({ label: { de: "Leistung", en: "What it was for" }, optional }),
  netAt7: amountIn(currency, { label: { de: "Davon netto mit 7 %", en: "Of which net at 7%" }, optional }),
  treatment: {
    ...termFields.treatment,
    help: { de: "Nur für eine Rechnung ohne Umsatzsteuer.", en: "Only for an invoice without VAT." },
    schema: { ...termFields.treatment.schema, description: "Why it has no VAT. Only as the user said" },
  },
  vatId: field.text({
    label: { de: "USt-IdNr. des Kunden", en: "Client's VAT ID" },
    optional,
    maxLength: 30,
  }),
  country: { ...clientFields.country, default: undefined, optional, autocomplete: "off" },
  currency: termFields.currency,
  exchangeRate: termFields.exchangeRate,
  paidEuros: field.money({
    label: { de: "Eingegangen in Euro", en: "Received in euros" },
    help: { de: "Nur bei fremder Währung.", en: "Only for another currency." },
    optional,
  }),
  creditNote: field.yesNo({ label: { de: "Gutschrift oder Storno", en: "Credit note" }, optional }),
  corrects: field.text({
    label: { de: "Zur Rechnung", en: "For invoice" },
    help: {
      de: "Die Nummer der Rechnung, die sie mindert.",
      en: "The number of the invoice that it reduces.",
    },
    forModel: "Number of the invoice that a credit note reduces",
    optional,
    maxLength: longestNumber,
  }),
});

export const importFields = fieldsIn("EUR");

/** One invoice that was issued elsewhere, as people and the model give it. */
export function importForm(currency = "EUR"): PlainForm<ReturnType<typeof fieldsIn>> {
  return plainForm(fieldsIn(currency));
}

export type Entered = Partial<ReturnType<ReturnType<typeof importForm>["read"]>>;

/** Its amounts are read in its currency. */
export function readEntered(given: Record<string, unknown>, current: Entered = {}): Entered {
  const { currency } = importForm().read({ currency: given.currency }, current);
  return importForm(currency).read(given, current);
}
