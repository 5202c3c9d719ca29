import { isRefusal, type Problem, Refusal, type Text } from "@prokura/core/pure";
import { unreadable } from "../faults";
import { statementLimits } from "../limits";
import type { StatementEntry, StatementSummary } from "../statement";
import { Asides } from "./asides";
import { bodyOf } from "./body";
import { dayInColumn } from "./dates";
import { balanceIn, type Plan, readEntry } from "./entry";
import type { Table } from "./find-table";
import { isBalanceLine, type Notes } from "./notes";
import { realigned, requireShape } from "./row-faults";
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
  const { cells, survey, dayIn, dateOrder, dialect } = plan;
  const statusOf = statusReader(cells);
  const latestDay = survey.dates
    .flatMap((text) => dayInColumn(text, dateOrder) ?? [])
    .sort()
    .at(-1);
  const balances = new Map<string, RunningBalance>();
  const skipped = new Map<Text, number>();
  const asides = new Asides(table, plan, notes);
  const faults: Problem[] = [];
  const warnings: Text[] = dialect?.warning ? [dialect.warning] : [];
  let oddStatus: Text | undefined;
  const skip = (cause: Text): undefined => void skipped.set(cause, (skipped.get(cause) ?? 0) + 1);

  function entryIn(row: Row): StatementEntry | undefined {
    const bookedOn = dayIn(row, "date");
    if ((!bookedOn || row.cells.some(isBalanceLine)) && asides.take(row)) return undefined;
    requireShape(row, table.headings.length, survey.width);
    const status = asides.isAmongPending ? "pending" : (dialect?.statusOf(row, plan) ?? statusOf(row));
    if (status === "declined" || status === "withoutEffect") return skip(skipCauses[status]);
    if (status === "unknown") oddStatus ??= unknownStatus(row.line, cells.text(row, "status"));
    if (bookedOn) return readEntry(row, bookedOn, status === "pending", plan);
    const [stated, otherDay] = [cells.text(row, "date"), dayIn(row, "startDate") ?? dayIn(row, "valueDate")];
    // Commerzbank lists what is not yet booked at the top, with no date at all.
    if (status !== "pending" && !stated && !otherDay && latestDay && balances.size === 0)
      return skip(skipCauses.undated);
    if (status !== "pending" && (stated || !otherDay))
      throw new Refusal([unreadable(row.line, "date", stated)]);
    const date = otherDay ?? latestDay;
    const isBooked = status === "booked" && cells.text(row, "status") !== "";
    return date ? readEntry(row, date, !isBooked, plan) : skip(skipCauses.undated);
  }

  function balanceOf({ account, currency }: StatementEntry): RunningBalance {
    const balance = balances.get(`${account} ${currency}`) ?? new RunningBalance(account, currency);
    balances.set(`${account} ${currency}`, balance);
    return balance;
  }

  for (const saved of bodyOf(table)) {
    if (typeof saved === "number") {
      yield saved;
      continue;
    }
    const row = realigned(saved, cells, survey.width);
    if (row !== saved && warnings.length < statementLimits.faults) warnings.push(cellMissing(row.line));
    let entries: StatementEntry[] = [];
    try {
      const entry = entryIn(row);
      if (!entry) continue;
      entries = dialect?.entriesOf(entry, row, plan) ?? [entry];
      balanceOf(entry).add(entry, balanceIn(row, plan));
    } catch (error) {
      if (!isRefusal(error)) throw error;
      if (
        faults.push(...error.problems) >= statementLimits.faults ||
        error.problems[0]?.code === "secondTable"
      )
        break;
    }
    if (faults.length === 0) yield* entries;
  }
  if (faults.length > 0) throw new Refusal(faults);
  yield* dialect?.rest?.() ?? [];
  if (oddStatus) warnings.push(oddStatus);
  return {
    accounts: [...balances.values()].map((balance) => balance.account(balances.size === 1 ? notes : {})),
    skipped: [...skipped].map(([cause, count]) => ({ cause, count })).concat(asides.skipped()),
    warnings,
  };
}

function cellMissing(line: number): Text {
  return {
    de: `In Zeile ${line} fehlt eine Zelle. Datum und Betrag sind eindeutig; prüfen Sie Name und Verwendungszweck.`,
    en: `Line ${line} lacks a cell. Its date and amount are clear; check its name and memo.`,
  };
}

function unknownStatus(line: number, status: string): Text {
  const shown = status.slice(0, 40);
  return {
    de: `Der Status „${shown}“ in Zeile ${line} ist unbekannt. Solche Zeilen gelten als gebucht; prüfen Sie das.`,
    en: `The status "${shown}" in line ${line} is unknown. Such rows count as booked; check that they are.`,
  };
}
