import { field, plainForm } from "@prokura/core";
import type { ReadField, Receipt } from "@prokura/db";
import { currencyCode, signedAmount, taxAmount } from "./fields";
import { taxesOf } from "./rates";
import { fieldWords } from "./words";

const optional = true;

export const receiptForm = plainForm({
  merchant: field.text({ label: fieldWords.merchant, optional }),
  date: field.date({ label: fieldWords.issuedOn, optional }),
  reference: field.text({ label: fieldWords.reference, maxLength: 100, optional }),
  total: signedAmount({
    label: fieldWords.gross,
    help: {
      de: "Mit Umsatzsteuer. Bei einer Gutschrift mit Minus.",
      en: "With VAT. For a credit note, with a minus.",
    },
    forModel: "With VAT; negative for a credit note",
    optional,
  }),
  currency: currencyCode({ label: fieldWords.currency, optional }),
  vat19: taxAmount({ label: { de: "Enthaltene USt. 19 %", en: "VAT included at 19%" }, optional }),
  vat7: taxAmount({ label: { de: "Enthaltene USt. 7 %", en: "VAT included at 7%" }, optional }),
  occasion: field.text({
    label: { de: "Anlass der Bewirtung", en: "Occasion of the meal" },
    maxLength: 300,
    optional,
  }),
  guests: field.text({ label: { de: "Bewirtete Personen", en: "Guests" }, maxLength: 1000, optional }),
  note: field.text({ label: { de: "Notiz", en: "Note" }, maxLength: 2000, optional }),
});

export type Given = Parameters<typeof receiptForm.read>[0];

/** The fields of the form that hold what may be unsure. */
export const pathsOf: Partial<Record<ReadField, string[]>> = {
  merchant: ["merchant"],
  issuedOn: ["date"],
  gross: ["total"],
  currency: ["currency"],
  rates: ["vat19", "vat7"],
  reference: ["reference"],
};

/** A row, or some of its columns, as the form holds it. */
export function formValuesOf({ issuedOn, gross, rates = [], ...others }: Partial<Receipt>): Given {
  return { ...others, date: issuedOn, total: gross, ...taxesOf(rates) };
}
