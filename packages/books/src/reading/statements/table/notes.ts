import { fold } from "@prokura/core/pure";
import { currencyOf, ibanOf } from "../identifiers";
import type { Balance } from "../statement";
import { type DecimalMark, figureOf, loneCents } from "./amounts";
import { type DateOrder, datePartOf, dayWith, looksLikeDate } from "./dates";

/** What the rows above and below the table say about the account. */
export interface Notes {
  iban?: string;
  currency?: string;
  opening?: Balance;
  closing?: Balance;
}

const balanceLabels = {
  opening:
    /^((alter|letzter|vorheriger|ursprue?nglicher) (kontostand|saldo)|(anfangs|start|eroe?ffnungs)(saldo|bestand|kontostand)|(opening|starting|previous|old) balance)\b/,
  closing:
    /^(((neuer|aktueller|gebuchter) )?(kontostand|saldo)|(end|schluss)(saldo|bestand|kontostand)|((closing|ending|current|new|account) )?balance)\b/,
};

/** Some banks write these as if they were payments, with a date and an amount. */
export function isBalanceLine(cell: string): boolean {
  return (
    cell.length > 7 &&
    cell.length < 18 &&
    /^((anfangs|end|schluss|tages|tagesend)saldo|(opening|closing) balance)$/i.test(cell)
  );
}

export function isSummary(cells: string[]): boolean {
  const label = fold(cells.find((cell) => cell && !figureOf(cell) && !currencyOf(cell)) ?? "");
  const isTotal =
    /^((zwischen|gesamt|end)?summen?|gesamt(betrag|umsatz|saldo)?|(sub|grand )?totals?|sum|anzahl)\b/.test(
      label,
    );
  return isTotal || balanceLabels.opening.test(label) || balanceLabels.closing.test(label);
}

export function takeAccount(notes: Notes, cells: string[]): void {
  notes.iban ??= cells.flatMap((cell) => cell.split(/[/:]/).flatMap((part) => ibanOf(part.trim()) ?? []))[0];
  notes.currency ??= cells.flatMap((cell) => (/^[A-Z]{3}$/.test(cell) && currencyOf(cell)) || [])[0];
}

export function takeBalance(notes: Notes, cells: string[], order: DateOrder, mark: DecimalMark): void {
  for (const side of ["opening", "closing"] as const) {
    const label = cells.find((cell) => balanceLabels[side].test(fold(cell)));
    if (!label) continue;
    const rest = [...cells.slice(cells.indexOf(label) + 1), label.split(": ")[1] ?? "", ...cells];
    const figure = rest.flatMap((cell) => (looksLikeDate(cell) ? [] : (figureOf(cell) ?? [])))[0];
    if (!figure) continue;
    figure.isNegative ||= cells.includes("S");
    const amountCents = loneCents(figure, mark);
    const date = [...label.split(/[ :]/), ...cells].flatMap(
      (cell) => dayWith(datePartOf(cell), order) ?? [],
    )[0];
    if (amountCents !== undefined) notes[side] ??= { date, amountCents };
    notes.currency ??= figure.currency;
  }
}
