import type { Context, Day } from "@prokura/core";
import { sumsOver } from "../../ledger/sums";
import { periodsFiledElsewhere } from "../../opening/earlier-returns";
import { calendarYearOf, type Period } from "../../periods/period";
import { type SettledReturns, vatAccount } from "../filing/payments";
import type { PeriodReturns } from "../filing/returns";
import { loadVatCalendar, returnDueOn, type VatCalendar } from "../settings/calendar";
import { type Counted, countedOver, figuresIn } from "./counted";
import { type Circumstances, type Exemption, exemptionOf } from "./exemption";
import { changesSince, type KzChange, type VatFigures } from "./figures";
import { isSamePeriod, periodsUntil, touches } from "./periods";

/** `submitted`: here, but the tax office is not known to have it. */
export type ReturnStanding =
  "notDue" | "running" | "open" | "overdue" | "submitted" | "filed" | "needsCorrection";

export interface ListedReturn {
  period: Period;
  dueOn: Day;
  standing: ReturnStanding;
  /** Its day has passed, and the tax office is not known to have a return. */
  isLate: boolean;
  exemption?: Exemption;
  /** As the books stand now. */
  figures: VatFigures;
  submitted?: SettledReturns;
  /** How the books differ from the return that was submitted last. */
  changes: KzChange[];
}

export interface ReturnFacts extends Circumstances {
  counted: readonly Counted[];
  submitted: readonly SettledReturns[];
}

/** For any number of periods within `span`, in the same few reads. */
export async function loadReturnFacts(
  context: Context,
  known: Pick<ReturnFacts, "calendar" | "submitted" | "today">,
  span: Period,
): Promise<ReturnFacts> {
  const years = { from: calendarYearOf(span.from).from, to: calendarYearOf(span.to).to };
  return {
    ...known,
    counted: await countedOver(context, known.calendar, span),
    agreed: await sumsOver(context, "soll", years),
  };
}

export function listedReturn(facts: ReturnFacts, period: Period): ListedReturn {
  const { calendar, counted, today } = facts;
  const figures = figuresIn(calendar, period, counted);
  const submitted = facts.submitted.find((one) => isSamePeriod(one.period, period));
  const current = submitted?.current;
  const changes = current ? changesSince(current.kennzahlen, figures.kennzahlen) : [];
  const exemption = current ? undefined : exemptionOf(facts, period, figures);
  const dueOn = returnDueOn(calendar, period);
  const isLate = !exemption && !submitted?.filed && today > dueOn;

  function standing(): ReturnStanding {
    if (changes.length > 0) return "needsCorrection";
    if (current) return current.state === "filed" ? "filed" : "submitted";
    if (exemption) return "notDue";
    if (today <= period.to) return "running";
    return isLate ? "overdue" : "open";
  }
  return { period, dueOn, standing: standing(), isLate, exemption, figures, submitted, changes };
}

export function standingPeriods(submitted: readonly PeriodReturns[]): Period[] {
  return submitted.filter(({ current }) => current).map(({ period }) => period);
}

/** Oldest first, up to the period that is running. Those for which none is due are left out. */
export async function listReturns(context: Context, today: Day): Promise<ListedReturn[]> {
  const [calendar, submitted] = [await loadVatCalendar(context), (await vatAccount(context)).periods];
  const periods = periodsUntil(calendar, standingPeriods(submitted), today);
  const [first, last] = [periods[0], periods.at(-1)];
  if (!first || !last) return [];
  const facts = await loadReturnFacts(
    context,
    { calendar, submitted, today },
    { from: first.from, to: last.to },
  );
  return periods.map((period) => listedReturn(facts, period)).filter(({ exemption }) => !exemption);
}

/** Oldest first, and without any for which a return was submitted here all the same. */
export function filedElsewhereBeside(returns: readonly ListedReturn[], calendar: VatCalendar): Period[] {
  return periodsFiledElsewhere(calendar).filter((one) => !returns.some(({ period }) => touches(period, one)));
}

const byUrgency: ReturnStanding[][] = [["overdue", "open"], ["needsCorrection"], ["submitted"]];

/** The one to see to next. What is still to be paid comes before a period that is not over. */
export function nextReturn(returns: readonly ListedReturn[]): ListedReturn | undefined {
  const first = (wanted: ReturnStanding[]): ListedReturn | undefined =>
    returns.find(({ standing }) => wanted.includes(standing));
  return (
    byUrgency.map(first).find(Boolean) ??
    returns.find(({ submitted }) => (submitted?.balance?.open ?? 0) > 0) ??
    first(["running"])
  );
}
