import { type Card, type ChangeLine, eachLocale, sum, type Text, verbatim } from "@prokura/core";
import { categories } from "../../categories";
import { grouped } from "../../grouped";
import { isBooked } from "../../ledger/transaction-rules";
import { aboutRow, moneyOf } from "../transactions/outcome";
import { partsWords, partWords, transactionLabels } from "../transactions/words";
import type { Share } from "./allocate";
import type { Linking } from "./link";
import type { NamedMatch } from "./load-matches";
import type { Linked, Matchable } from "./matchable";
import { documentLine } from "./words";

function documentRows(document: Matchable, shares: Share[]): ChangeLine[] {
  const { number, open, currency } = document;
  const money = (amount: number): Text => moneyOf(Math.abs(amount), currency);
  const totalOf = (some: Share[]): number => sum(some.map(({ amount }) => amount));
  const recorded = totalOf(shares.filter((one) => one.recorded));
  const discount = sum(shares.map((one) => one.discount ?? 0));
  const settled = totalOf(shares) - recorded + discount;
  const rows = [
    { label: verbatim(documentLine(document)), after: money(totalOf(shares)) },
    recorded !== 0 && {
      label: { de: "Davon schon als bezahlt erfasst", en: "Of which already recorded as paid" },
      after: money(recorded),
    },
    discount !== 0 && { label: { de: "Skonto", en: "Cash discount" }, after: money(discount) },
    settled !== 0 && {
      label: { de: `Offen auf ${number}`, en: `Open on ${number}` },
      before: money(open),
      after: money(open - settled),
    },
  ];
  return rows.filter((row) => row !== false);
}

const consequences = {
  usual: {
    de: "Der Umsatz wird als Zahlung dazu gebucht. Was schon als bezahlt erfasst war, zählt nicht noch einmal.",
    en: "The transaction is booked as this payment. What was recorded as paid already does not count again.",
  },
  returned: {
    de: "Das Geld gilt als zurückgegangen, und der Betrag ist wieder offen. Für eine Erstattung, die etwas erlässt, braucht es zuerst eine Gutschrift.",
    en: "The money counts as returned, and the amount is open again. A refund that waives something needs a credit note first.",
  },
};

export function linkCard({ transaction, shares, left, assignment }: Linking): Card {
  const { currency, parts } = transaction;
  const unsorted = left !== 0 && assignment.parts.length === 0;
  const replaced = isBooked(transaction) && partsWords(parts, currency);
  return {
    title: { de: "Umsatz zuordnen", en: "Match the transaction" },
    rows: [
      aboutRow(transaction),
      ...[...grouped(shares, ({ document }) => document)].flatMap((each) => documentRows(...each)),
      ...(unsorted ? [{ label: transactionLabels.rest, after: moneyOf(left, currency) }] : []),
      ...assignment.parts.map((part) => ({ label: partWords(part), after: moneyOf(part.amount, currency) })),
      ...(replaced
        ? [{ label: { de: "Ersetzt die Kategorie", en: "Replaces the category" }, after: replaced }]
        : []),
    ],
    consequence: shares.some(({ isReturn }) => isReturn) ? consequences.returned : consequences.usual,
  };
}

export function feeCard(transaction: Linked, fee: number): Card {
  return {
    title: { de: "Gebühr getrennt buchen", en: "Post the fee apart" },
    rows: [
      aboutRow(transaction),
      { label: categories.bankFees.title, after: moneyOf(0 - fee, transaction.currency) },
    ],
    consequence: {
      de: "Die Zahlung wird ohne die Gebühr neu zugeordnet. Was dann noch abweicht, ist Kursgewinn oder Kursverlust.",
      en: "The payment is matched afresh without the fee. What still differs is an exchange gain or loss.",
    },
  };
}

export function unlinkCard(transaction: Linked, gone: readonly NamedMatch[]): Card {
  return {
    title: { de: "Zuordnung aufheben", en: "Take the match away" },
    rows: [
      aboutRow(transaction),
      ...gone.map(({ document, amount }) => ({
        label: eachLocale((locale) => `${transactionLabels.unmatched[locale]} ${document}`),
        after: moneyOf(amount, transaction.currency),
      })),
    ],
    consequence: {
      de: "Eine Zahlung, die mit der Zuordnung erfasst wurde, wird zurückgenommen, sofern keine Erstattung oder Schlussrechnung darauf aufbaut. Eine von Hand erfasste bleibt.",
      en: "A payment that was recorded with the match is taken back, unless a refund or a final invoice builds on it. One that was recorded by hand stays.",
    },
  };
}
