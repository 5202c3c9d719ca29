import { type Context, type Day, formatDay, type Report, type Text, verbatim } from "@prokura/core";
import { shownMoney } from "../../terms/shown";
import type { ListedTransaction } from "./listed";
import { cut, partyOf, purposeOf, receiptMark } from "./words";

/** One row for the model. What is usual is left out. */
export interface ShownTransaction {
  transaction: string;
  bookedOn: Day;
  party: string;
  memo?: string;
  /** Money out is negative. */
  amount: number;
  currency?: string;
  status: ListedTransaction["status"];
  purpose?: Text;
  receipt?: Text;
  url: string;
}

export function shownTransaction({ url }: Context, row: ListedTransaction): ShownTransaction {
  const { id, number, bookedOn, memo, amount, currency, status } = row;
  return {
    transaction: `U-${number}`,
    bookedOn,
    party: partyOf(row),
    memo: cut(memo, 100) || undefined,
    amount: amount / 100,
    currency: currency === "EUR" ? undefined : currency,
    status,
    purpose: purposeOf(row),
    receipt: receiptMark(row)?.words,
    url: url(`/bank/transactions/${id}`),
  };
}

function purposeAsShown({ purpose, status }: Pick<ShownTransaction, "purpose" | "status">): Text {
  if (!purpose) return { de: "Ohne Kategorie", en: "No category" };
  return status === "suggested"
    ? { de: `Vorschlag: ${purpose.de}`, en: `Suggested: ${purpose.en}` }
    : purpose;
}

export function tableOf(rows: ShownTransaction[]): Report["table"] {
  return {
    columns: [
      { label: { de: "Umsatz", en: "Transaction" } },
      { label: { de: "Datum", en: "Date" } },
      { label: { de: "Kategorie", en: "Category" } },
      { label: { de: "Betrag", en: "Amount" }, isFigure: true },
    ],
    rows: rows.map((row) => ({
      url: row.url,
      cells: [
        verbatim(`${row.transaction} ${row.party}`),
        verbatim(formatDay(row.bookedOn)),
        purposeAsShown(row),
        shownMoney(row.amount, row.currency ?? "EUR"),
      ],
    })),
  };
}

export function shareShown(shown: number, count: number): Text[] {
  const all = count.toLocaleString("de");
  const remark = {
    de: `Hier stehen ${shown} von ${all}. Die Summen gelten für alle.`,
    en: `These are ${shown} of ${all}. The totals cover them all.`,
  };
  return shown < count ? [remark] : [];
}

export function unvaluedWords(count: number): Text {
  return {
    de: `Ohne Wert in Euro und daher in keiner Summe: ${count}.`,
    en: `Without a value in euros, and so in neither sum: ${count}.`,
  };
}
