import { type Context, type Day, formatDay, type Report, type Text, verbatim } from "@prokura/core";
import type { ReadDocument, ReadField, Receipt } from "@prokura/db";
import { formatMoney } from "../paper";
import { receiptNumber } from "./find";
import { linksOfReceipt } from "./links";
import { twinsOf } from "./twins";
import { fieldWords, receiptTitle, receiptWords, toCheck, vatAt } from "./words";

/** Amounts are in currency units. */
export interface ShownReceipt {
  receipt: string;
  merchant?: string;
  reference?: string;
  date?: Day;
  total?: number;
  currency?: string;
  vat: { rate: number; net: number; tax: number }[];
  occasion?: string;
  guests?: string;
  note?: string;
  unsure: ReadField[];
  readBy: ReadDocument["readBy"];
  file: string;
  transactions: string[];
  bill?: string;
  sameAs: string[];
  url: string;
}

export async function shownReceipt(context: Context, receipt: Receipt): Promise<ShownReceipt> {
  const { id, gross, rates, unsure, reading } = receipt;
  const { transactions, bill } = await linksOfReceipt(context, id);
  return {
    receipt: receiptNumber(receipt.number),
    merchant: receipt.merchant ?? undefined,
    reference: receipt.reference ?? undefined,
    date: receipt.issuedOn ?? undefined,
    total: gross === null ? undefined : gross / 100,
    currency: receipt.currency ?? undefined,
    vat: rates.map(({ rate, net, tax }) => ({ rate, net: net / 100, tax: tax / 100 })),
    occasion: receipt.occasion ?? undefined,
    guests: receipt.guests ?? undefined,
    note: receipt.note ?? undefined,
    unsure,
    readBy: reading.readBy,
    file: receipt.fileName,
    transactions: transactions.map(({ number }) => `U-${number}`),
    bill: bill && `ER-${bill.number}`,
    sameAs: (await twinsOf(context, id)).map(({ number }) => receiptNumber(number)),
    url: context.url(`/receipts/${id}`),
  };
}

export function moneyOf(units: number | undefined, currency?: string): string | undefined {
  return units === undefined ? undefined : formatMoney(Math.round(units * 100), currency);
}

export function receiptReport(shown: ShownReceipt): Report {
  const { receipt, merchant, reference, date, total, currency, vat, unsure, url } = shown;
  const row = (label: Text, value?: string): NonNullable<Report["rows"]> =>
    value ? [{ label, value: verbatim(value), total: label === fieldWords.gross }] : [];
  return {
    title: receiptTitle({ number: Number(receipt.slice(2)), merchant }),
    url,
    rows: [
      ...row(fieldWords.issuedOn, date && formatDay(date)),
      ...row(fieldWords.reference, reference),
      ...vat.flatMap(({ rate, tax }) => (tax === 0 ? [] : row(vatAt(rate), moneyOf(tax, currency)))),
      ...row(fieldWords.gross, moneyOf(total, currency)),
      ...row({ de: "Anlass", en: "Occasion" }, shown.occasion),
      ...row({ de: "Bewirtete Personen", en: "Guests" }, shown.guests),
      ...row({ de: "Notiz", en: "Note" }, shown.note),
      ...row(receiptWords.belongsTo, [...shown.transactions, shown.bill ?? []].flat().join(", ")),
      ...row(receiptWords.twin, shown.sameAs.join(", ")),
    ],
    remarks: unsure.length > 0 ? [toCheck(unsure)] : undefined,
  };
}
