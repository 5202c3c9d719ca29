import type { ReadDocument, ReadField, Receipt } from "@prokura/db";

export type ReceiptValues = Pick<
  Receipt,
  "merchant" | "reference" | "issuedOn" | "currency" | "gross" | "rates" | "unsure"
>;

/** UNTDID 1001. */
const creditNotes = ["81", "83", "261", "262", "296", "308", "381", "396", "420", "458", "532"];

/** They are a bill's, and are checked there. */
const ofBills: readonly ReadField[] = ["dueOn", "iban"];

export const isCreditNote = ({ typeCode = "" }: ReadDocument): boolean => creditNotes.includes(typeCode);

/** What a receipt starts with. A credit note brings money back, whichever sign it prints. */
export function valuesOf(reading: ReadDocument): ReceiptValues {
  const { seller, number, issuedOn, currency, gross, rates, unsure } = reading;
  const signed = (amount: number): number =>
    isCreditNote(reading) && (gross ?? 0) >= 0 ? 0 - amount : amount;
  return {
    merchant: seller.name ?? null,
    reference: number ?? null,
    issuedOn: issuedOn ?? null,
    currency: currency ?? null,
    gross: gross === undefined ? null : signed(gross),
    rates: rates.map((rate) => ({ ...rate, net: signed(rate.net), tax: signed(rate.tax) })),
    unsure: unsure.filter((name) => !ofBills.includes(name)),
  };
}
