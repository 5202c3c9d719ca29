import { type Context, type Day, dayOf, parseDay, refuse } from "@prokura/core";
import { type OwnAccount, ownAccountsOf } from "../chart/own";
import { monthStart } from "../paper/months";
import { monthOf, monthsFrom, monthsIn, type Period, periodBefore } from "../periods/period";
import { atField, readPeriod } from "../periods/read-period";
import { takeDay } from "../sentences/grammar/days";
import { Scan } from "../sentences/grammar/scan";
import { loadTaxSettings } from "../taxes/settings/load";
import { type ProfitView, profitViewOf } from "./profit";

/** What every report starts from. */
export interface Scope {
  period: Period;
  before: Period;
  today: Day;
  view: ProfitView;
  fiscalYearStart: number;
  own: OwnAccount[];
}

const longestInYears = 10;

export function fiscalYearOf(day: Day, firstMonth: number): Period {
  return monthsFrom(monthStart(day, -((Number(day.slice(5, 7)) + 12 - firstMonth) % 12)), 12);
}

/** Nothing stands for the current fiscal year, and a single day for its fiscal year up to it. */
export function readReportPeriod(typed: string | undefined, today: Day, fiscalYearStart: number): Period {
  if (!typed) return fiscalYearOf(today, fiscalYearStart);
  const scan = new Scan(typed);
  const said = takeDay(scan, today);
  const day = said && scan.rest === "" ? atField("period", () => parseDay(said, today)) : undefined;
  const period = day ? { from: fiscalYearOf(day, fiscalYearStart).from, to: day } : readPeriod(typed, today);
  if (period.from >= "1990" && period.to < "2100" && period.to < monthStart(period.from, 12 * longestInYears))
    return period;
  const message = {
    de: `Eine Auswertung umfasst höchstens ${longestInYears} Jahre zwischen 1990 und 2099.`,
    en: `A report covers at most ${longestInYears} years between 1990 and 2099.`,
  };
  refuse("periodTooLong", message, { field: "period" });
}

/** For a report that makes something else of a period, or of none. */
export interface PeriodRules {
  usual?(context: Context, today: Day, fiscalYearStart: number): Promise<Period>;
  widened?(period: Period, fiscalYearStart: number): Period;
}

export async function loadScope(
  context: Context,
  typed?: string,
  { usual, widened }: PeriodRules = {},
): Promise<Scope> {
  const today = dayOf(new Date());
  const { fiscalYearStart } = await loadTaxSettings(context);
  const asked =
    usual && !typed
      ? await usual(context, today, fiscalYearStart)
      : readReportPeriod(typed, today, fiscalYearStart);
  const period = widened?.(asked, fiscalYearStart) ?? asked;
  return {
    period,
    before: periodBefore(period),
    today,
    view: profitViewOf(context.company),
    fiscalYearStart,
    own: await ownAccountsOf(context),
  };
}

export function isRunning({ period, today }: Scope): boolean {
  return period.from <= today && today < period.to;
}

/** The months that a chart shows: those of the period so far, or the last twelve where they are too few for a trend. */
export function trendOf(scope: Scope): Period {
  const { period, today } = scope;
  const endOfMonth = monthOf(today).to;
  const soFar = { ...period, to: isRunning(scope) && endOfMonth < period.to ? endOfMonth : period.to };
  return monthsIn(soFar).length < 3 ? { ...soFar, from: monthStart(soFar.to, -11) } : soFar;
}
