import { type Context, type Day, dayOf, type Reading, type Sentence } from "@prokura/core";
import { monthStart } from "../paper/months";
import { monthOf, monthsFrom, type Period, periodKey } from "../periods/period";
import { takeNamedPeriod } from "../periods/read-period";
import { accountsAt } from "../reports/places";
import { profitViewOf } from "../reports/profit";
import { takeDay } from "./grammar/days";
import { phrase, Scan } from "./grammar/scan";
import { purposeNamedIn } from "./transactions";

const counts =
  "zwei|two drei|three vier|four fünf|five sechs|six sieben|seven acht|eight neun|nine zehn|ten elf|eleven zwölf|twelve"
    .split(" ")
    .map(phrase);

const patterns = {
  /** Every report stands beside the period before, so that one is not the period that is meant. */
  comparison: phrase(`(?:vergleich (?:zum|mit dem)|gegenüber dem|with|to|than|vs\\.?|versus) (?:the )?
    (?:last |previous |letzten |vor)(month|monat|year|jahr)`),
  compares: phrase("compar~|vergleich~|gegenüber|than|vs|versus"),
  halves: ["(?:erste~|1\\.) halbjahr|first half|h1", "(?:zweite~|2\\.) halbjahr|second half|h2"].map(phrase),
  lastMonths: phrase(String.raw`(?:letzte~|vergangene~|last|past) (\d\d?|~) (?:monate~|months)`),
  year: phrase(String.raw`20\d\d`),
  yearEnd: phrase("year.end|end of (?:the )?year|jahresende|jahresabschluss|schlussbilanz"),
  byPayee: phrase(
    "empfänger~|lieferant~|anbieter~|an wen|bei wem|payees?|vendors?|suppliers?|merchants?|who|whom",
  ),
  byMonth: phrase(
    "(?:pro|je|nach|per|by|each) (?:monat~|month)|monatlich~|monatsausgaben|monthly|~entwicklung|verlauf|trend",
  ),
};

function takeSpan(scan: Scan, today: Day): Period | undefined {
  const half = patterns.halves.findIndex((said) => scan.take(said));
  if (half >= 0) {
    const year = scan.take(patterns.year);
    const first = monthStart(`${year ?? today.slice(0, 4)}-01-01`, 6 * half);
    return monthsFrom(year || first <= today ? first : monthStart(first, -12), 6);
  }
  const said = scan.take(patterns.lastMonths);
  const count = said && (Number(said) || counts.findIndex((word) => word.test(said)) + 2);
  if (said) return count && count > 1 ? monthsFrom(monthStart(today, -count), count) : undefined;
  return takeNamedPeriod(scan, today);
}

export function takeReportPeriod(scan: Scan, today: Day): string | undefined {
  const compared = scan.has(patterns.compares) ? scan.take(patterns.comparison) : undefined;
  const period = takeSpan(scan, today) ?? (/^mon/i.test(compared ?? "") ? monthOf(today) : undefined);
  return period && periodKey(period);
}

export async function readReportRequest(_: Context, { text }: Sentence): Promise<Reading> {
  return { input: { period: takeReportPeriod(new Scan(text), dayOf(new Date())) } };
}

export async function readExpenseRequest(context: Context, { text }: Sentence): Promise<Reading> {
  const scan = new Scan(text);
  const by = (scan.take(patterns.byPayee) && "payee") ?? (scan.take(patterns.byMonth) && "month");
  const period = takeReportPeriod(scan, dayOf(new Date()));
  const named = await purposeNamedIn(context, scan.rest);
  const category = accountsAt(profitViewOf(context.company), "expenses").find((account) => account === named);
  return { input: { period, by, category } };
}

export async function readBalanceRequest(_: Context, { text }: Sentence): Promise<Reading> {
  const [scan, today] = [new Scan(text), dayOf(new Date())];
  const lastYear = scan.has(patterns.yearEnd) ? String(Number(today.slice(0, 4)) - 1) : undefined;
  const period = takeDay(scan, today) ?? takeReportPeriod(scan, today) ?? lastYear;
  return { input: { period } };
}

/** A single day stands for its fiscal year up to it. Without any, the report is for last year. */
export async function readYearEndRequest(_: Context, { text }: Sentence): Promise<Reading> {
  const [scan, today] = [new Scan(text), dayOf(new Date())];
  return { input: { period: takeDay(scan, today) ?? takeReportPeriod(scan, today) } };
}
