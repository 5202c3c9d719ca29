import { iban } from "@prokura/accounts/identifiers";
import {
  type Cents,
  type Field,
  type FieldDeclaration,
  field,
  type PlainForm,
  plainForm,
} from "@prokura/core";
import { businessShareField, vatField } from "../bank/transactions/parts";
import type { OwnPurpose } from "../categories";
import { termFields } from "../terms/fields";
import { inCurrency } from "../terms/figures";
import { billPurpose } from "./category";

export type Given = Record<string, unknown>;

const optional = true;

/** The currency is chosen beside it, so its control shows none. */
export function amountIn(currency: string, declaration: FieldDeclaration<Cents>): Field<Cents> {
  return { ...inCurrency(field.money(declaration), currency), control: "text", schema: { type: "number" } };
}

const fieldsIn = (currency: string, own: readonly OwnPurpose[]) => ({
  amount: amountIn(currency, {
    label: { de: "Gesamtbetrag", en: "Total" },
    help: { de: "Wie auf der Rechnung, mit Umsatzsteuer.", en: "As on the bill, with any VAT." },
    forModel: "With VAT, in the bill's currency, never negative",
    cues: ["betrag", "amount", "brutto"],
  }),
  reference: field.text({
    label: { de: "Rechnungsnummer", en: "Vendor's invoice number" },
    optional,
    maxLength: 100,
  }),
  issuedOn: field.date({
    label: { de: "Rechnungsdatum", en: "Date of the bill" },
    forModel: "Default: today",
    optional,
  }),
  dueOn: field.date({ label: { de: "Fällig am", en: "Due on" }, cues: ["fälligkeit", "due date"], optional }),
  category: billPurpose(own),
  vat: vatField,
  businessShare: businessShareField,
  iban: {
    ...iban({
      label: { de: "IBAN auf der Rechnung", en: "IBAN on the bill" },
      help: { de: "Leer: die des Lieferanten.", en: "Empty: the vendor's." },
      optional,
    }),
    autocomplete: "off",
  },
  cashDiscountPercent: termFields.cashDiscountPercent,
  cashDiscountUntil: field.date({ label: { de: "Skonto bis", en: "Cash discount until" }, optional }),
  creditNote: field.yesNo({
    label: { de: "Gutschrift des Lieferanten", en: "Credit note" },
    default: { value: false },
  }),
  collected: field.yesNo({
    label: { de: "Per Lastschrift oder Karte", en: "By direct debit or card" },
    help: { de: "Dann wird nichts überwiesen.", en: "No transfer is then made." },
    default: { value: false },
  }),
  memo: field.text({
    label: { de: "Verwendungszweck", en: "Memo for the transfer" },
    optional,
    maxLength: 140,
  }),
  at7: amountIn(currency, { label: { de: "Davon brutto mit 7 %", en: "Of which gross at 7%" }, optional }),
  untaxed: amountIn(currency, {
    label: { de: "Davon ohne Umsatzsteuer", en: "Of which without VAT" },
    optional,
  }),
  prepaid: amountIn(currency, { label: { de: "Schon angezahlt", en: "Prepaid" }, optional }),
  currency: termFields.currency,
  exchangeRate: termFields.exchangeRate,
  suppliedOn: field.date({ label: { de: "Leistungsdatum", en: "Supplied on" }, optional }),
  note: field.text({ label: { de: "Notiz", en: "Note" }, optional, maxLength: 2000 }),
});

/** A bill's values as people and the model give them. */
export function billForm(
  currency = "EUR",
  own: readonly OwnPurpose[] = [],
): PlainForm<ReturnType<typeof fieldsIn>> {
  return plainForm(fieldsIn(currency, own));
}

export type Entered = Partial<ReturnType<ReturnType<typeof billForm>["read"]>>;

/** Read before the rest. Days count from the bill's date, and stand for `dueOn` and `cashDiscountUntil`. */
export const termsForm = plainForm({
  paymentDays: termFields.paymentDays,
  cashDiscountDays: termFields.cashDiscountDays,
  currency: termFields.currency,
});
