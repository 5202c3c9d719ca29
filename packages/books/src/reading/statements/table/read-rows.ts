import { isRefusal, type Problem, Refusal, type Text } from "@prokura/core/pure";
import { tidy } from "@prokura/services/tables";
import { unreadable } from "../faults";
import { statementLimits } from "../limits";
import type { StatementEntry, StatementSummary } from "../statement";
import { bodyOf } from "./body";
import { dayInColumn } from "./dates";
import { balanceIn, type Plan, readEntry } from "./entry";
import { looksLikePayment, type Table } from "./find-table";
import { amountMeanings } from "./headings";
import { isBalanceLine, isSummary, type Notes, takeAccount, takeBalance } from "./notes";
import { isHeaderAgain, requireShape } from "./row-faults";
import type { Row } from "./rows";
import { RunningBalance } from "./running-balance";
import { skipCauses, statusReader } from "./status";

type Outcome = Pick<StatementSummary, "accounts" | "skipped" | "warnings">;

/** Each row becomes an entry, is counted as skipped, is a header or total, or is named as a fault. */
export function* readRows(
  table: Table,
  plan: Plan,
  notes: Notes,
): Generator<StatementEntry | number, Outcome> {
  const { cells, survey, dayIn, dateOrder, marks } = plan;
  const statusOf = statusReader(cells);
  const latestDay = survey.dates
    .flatMap((text) => dayInColumn(text, dateOrder) ?? [])
    .sort()
    .at(-1);
  const balances = new Map<string, RunningBalance>();
  const skipped = new Map<Text, number>();
  const remarks: number[] = [];
  const faults: Problem[] = [];
  const warnings: Text[] = [];
  const skip = (cause: Text): undefined => void skipped.set(cause, (skipped.get(cause) ?? 0) + 1);

  /** Whether a row without a booking day is no payment at all. */
  function isAside(row: Row): boolean {
    const texts = row.cells.map(tidy);
    if (isHeaderAgain(row.line, texts, table.headings)) return true;
    if (isSummary(texts) || texts.some(isBalanceLine)) {
      takeBalance(notes, texts, dateOrder, marks.amount);
      return true;
    }
    const hasAmount = amountMeanings.some((meaning) => /\d/.test(cells.text(row, meaning)));
    if (hasAmount || looksLikePayment(texts) || /^\d[\d./-]*$/.test(cells.text(row, "date"))) return false;
    // Where a file lists one account after another, each has its IBAN above it.
    const next: Notes = {};
    takeAccount(next, texts);
    if (next.iban && plan.account) plan.account = next.iban;
    remarks.push(row.line);
    return true;
  }

  function entryIn(row: Row): StatementEntry | undefined {
    const bookedOn = dayIn(row, "date");
    if ((!bookedOn || row.cells.some(isBalanceLine)) && isAside(row)) return undefined;
    requireShape(row, table.headings.length, survey.width);
    const status = statusOf(row);
    if (status === "declined" || status === "withoutEffect") return skip(skipCauses[status]);
    if (status === "unknown" && warnings.length === 0)
      warnings.push(unknownStatus(row.line, cells.text(row, "status")));
    if (bookedOn) return readEntry(row, bookedOn, status === "pending", plan);
    const [stated, otherDay] = [cells.text(row, "date"), dayIn(row, "startDate") ?? dayIn(row, "valueDate")];
    if (status !== "pending" && (stated || !otherDay))
      throw new Refusal([unreadable(row.line, "date", stated)]);
    const date = otherDay ?? latestDay;
    const isBooked = status === "booked" && cells.text(row, "status") !== "";
    return date ? readEntry(row, date, !isBooked, plan) : skip(skipCauses.undated);
  }

  for (const row of bodyOf(table)) {
    if (typeof row === "number") {
      yield row;
      continue;
    }
    let entry: StatementEntry | undefined;
    try {
      entry = entryIn(row);
    } catch (error) {
      if (!isRefusal(error)) throw error;
      if (
        faults.push(...error.problems) >= statementLimits.faults ||
        error.problems[0]?.code === "secondTable"
      )
        break;
    }
    if (!entry || faults.length > 0) continue;
    const key = `${entry.account} ${entry.currency}`;
    const balance = balances.get(key) ?? new RunningBalance(entry.account, entry.currency);
    balances.set(key, balance);
    balance.add(entry, balanceIn(row, plan));
    yield entry;
  }
  if (faults.length > 0) throw new Refusal(faults);
  if (remarks.length > 0) skipped.set(withoutPayment(remarks), remarks.length);
  return {
    accounts: [...balances.values()].map((balance) => balance.account(balances.size === 1 ? notes : {})),
    skipped: [...skipped].map(([cause, count]) => ({ cause, count })),
    warnings,
  };
}

function withoutPayment(lines: number[]): Text {
  const listed = lines.slice(0, 10).join(", ") + (lines.length > 10 ? ", …" : "");
  return { de: `Ohne Datum und Betrag (Zeile ${listed})`, en: `Without date or amount (line ${listed})` };
}

function unknownStatus(line: number, status: string): Text {
  const shown = status.slice(0, 40);
  return {
    de: `Der Status „${shown}“ in Zeile ${line} ist unbekannt. Solche Zeilen gelten als gebucht; prüfen Sie das.`,
    en: `The status "${shown}" in line ${line} is unknown. Such rows count as booked; check that they are.`,
  };
}
