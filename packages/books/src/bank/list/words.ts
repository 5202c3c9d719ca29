import { eachLocale, formatDay, type Text, verbatim } from "@prokura/core";
import type { Transaction } from "@prokura/db";
import { purposeKey, purposeTitle } from "../../categories";
import type { Period } from "../../invoices/list/filter";
import type { Mark } from "../../invoices/list/marks";
import type { ListedTransaction, Paid } from "./listed";

export function joined(texts: (Text | undefined | false | "")[], separator: string): Text {
  return eachLocale((locale) => texts.flatMap((text) => (text ? text[locale] : [])).join(separator));
}

/** What others have written may be of any length. */
export function cut(text: string, most: number): string {
  const signs = [...text];
  return signs.length > most ? `${signs.slice(0, most - 1).join("")}…` : text;
}

export function partyOf({ party, bookingText, memo, number }: Transaction): string {
  return cut(party || bookingText || memo || `U-${number}`, 70);
}

export function paidWords({ kind, number }: Pick<Paid, "kind" | "number">): Text {
  return kind === "invoice"
    ? { de: `Rechnung ${number}`, en: `Invoice ${number}` }
    : { de: `Eingangsrechnung ${number}`, en: `Bill ${number}` };
}

/** What the money was for: the documents that it pays, and its categories. */
export function purposeOf({ pays, parts }: ListedTransaction): Text | undefined {
  const named = [...new Map(parts.map((part) => [purposeKey(part), purposeTitle(part)])).values()];
  return pays.length + named.length > 0 ? joined([...pays.map(paidWords), ...named], ", ") : undefined;
}

/** Absent where none is needed. */
export function receiptMark({ receipts, taxAtStake, withoutReceipt }: ListedTransaction): Mark | undefined {
  const numbers = receipts.map(({ number }) => `B-${number}`).join(", ");
  if (numbers) return { words: { de: `Beleg ${numbers}`, en: `Receipt ${numbers}` } };
  if (withoutReceipt !== null) return { words: { de: "Es gibt keinen Beleg", en: "There is no receipt" } };
  if (taxAtStake !== null) return { words: { de: "Beleg fehlt", en: "Receipt missing" }, tone: "warn" };
  return undefined;
}

export function periodWords({ from, to }: Period): (Text | undefined | "")[] {
  return [
    from && { de: `ab ${formatDay(from)}`, en: `from ${formatDay(from)}` },
    to && { de: `bis ${formatDay(to)}`, en: `until ${formatDay(to)}` },
  ];
}

export function titleOf(transaction: Transaction): Text {
  const { number } = transaction;
  return joined(
    [{ de: `Umsatz U-${number}`, en: `Transaction U-${number}` }, verbatim(partyOf(transaction))],
    " · ",
  );
}

export function paidPath({ kind, id }: Pick<Paid, "kind" | "id">): string {
  return `/${kind}s/${id}`;
}
