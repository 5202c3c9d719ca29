import { fold, type Text } from "@prokura/core/pure";
import { tidy } from "@prokura/services/tables";
import { currencyOf } from "../identifiers";
import { looksLikeAmount } from "./amounts";
import type { Plan } from "./entry";
import { looksLikePayment, type Table } from "./find-table";
import { amountMeanings } from "./headings";
import { isBalanceLine, isSummary, type Notes, takeAccount, takeBalance } from "./notes";
import { isHeaderAgain, requireSameAccount } from "./row-faults";
import type { Row } from "./rows";

/** The rows between and below the payments, and what they say about those that follow. */
export class Asides {
  /** Under a title such as "Vorgemerkte Umsätze". */
  isAmongPending = false;
  private readonly remarks: number[] = [];

  constructor(
    private readonly table: Table,
    private readonly plan: Plan,
    private readonly notes: Notes,
  ) {
    this.takeTitle(table.titles.at(-1) ?? []);
  }

  /** Whether a row without a booking day is no payment at all. */
  take(row: Row): boolean {
    const { table, plan, notes } = this;
    const texts = row.cells.map(tidy);
    if (isHeaderAgain(row.line, texts, table.headings) || this.takeTitle(texts)) return true;
    if (isSummary(texts) || texts.some(isBalanceLine)) {
      takeBalance(notes, texts, plan.dateOrder, plan.marks.amount);
      return true;
    }
    const hasAmount = amountMeanings.some((meaning) => /\d/.test(plan.cells.text(row, meaning)));
    const hasDate = /^\d[\d./-]*$/.test(plan.cells.text(row, "date"));
    const isBareTotal = texts.every((text) => !text || looksLikeAmount(text) || currencyOf(text));
    if ((hasAmount && !isBareTotal) || hasDate || looksLikePayment(texts)) return false;
    requireSameAccount(row.line, texts, table.titles);
    // Where a file lists one account after another, each has its IBAN above it.
    const next: Notes = {};
    takeAccount(next, texts);
    if (next.iban && plan.account) plan.account = next.iban;
    this.remarks.push(row.line);
    return true;
  }

  skipped(): { cause: Text; count: number }[] {
    const { length } = this.remarks;
    const lines = this.remarks.slice(0, 10).join(", ") + (length > 10 ? ", …" : "");
    const cause = { de: `Kein Umsatz (Zeile ${lines})`, en: `Not a transaction (line ${lines})` };
    return length > 0 ? [{ cause, count: length }] : [];
  }

  private takeTitle(texts: string[]): boolean {
    const kind = /^(vorgemerkte|gebuchte) umsae?tze:?$/.exec(fold(texts.join("")))?.[1];
    if (kind) this.isAmongPending = kind === "vorgemerkte";
    return kind !== undefined;
  }
}
