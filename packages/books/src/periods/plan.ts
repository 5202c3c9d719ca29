import { yearOf } from "@prokura/accounts/law";
import { type Context, type Day, dayOf, type Problem, Refusal, refuse } from "@prokura/core";
import { type ClosedMonth, closedMonths as closed } from "@prokura/db";
import { and, eq, inArray } from "drizzle-orm";
import { depreciateUntil, rebookAllAssets } from "../assets/book";
import { requireNoneMoving } from "../bank/imports/moving/move";
import { beginningOfBooks } from "../ledger/sums";
import { rebookTurnsOfYears } from "../ledger/turn-of-year";
import { monthStart } from "../paper/months";
import { loadVatCalendar } from "../taxes/settings/calendar";
import { methodIn } from "../taxes/vat/carried-over";
import { closedMonths, loadLock } from "./closed";
import { openFrom } from "./lock";
import { monthsIn, type Period, periodName } from "./period";
import { assumedMethod, cautionsIn, firstBookedMonth, obstaclesIn, type Point } from "./points";
import { closingPage } from "./refusal";

export interface Closing {
  /** Those of the period that are open, and all open ones before them. */
  months: Pick<ClosedMonth, "month" | "vatMethod">[];
  cautions: Point[];
}

export async function planClosing(context: Context, period: Period): Promise<Closing> {
  const { de, en } = periodName(period);
  const details = { field: "period", page: closingPage(context, period.to) };
  if (period.to >= dayOf(new Date())) {
    const message = {
      de: `${de} ist noch nicht vorbei. Abschließen lässt sich nur, was vergangen ist.`,
      en: `${en} is not over yet. Only what has passed can be closed.`,
    };
    refuse("notOver", message, details);
  }
  const firstOpen = openFrom(await loadLock(context));
  if (firstOpen && period.to < firstOpen)
    refuse(
      "alreadyClosed",
      { de: `${de} ist schon abgeschlossen.`, en: `${en} is closed already.` },
      details,
    );
  await requireNoneMoving(context);

  const obstacles = await obstaclesIn(context, { from: firstOpen ?? beginningOfBooks, to: period.to });
  if (obstacles.length > 0) throw new Refusal(obstacles.map((one) => asProblem(period, one)));

  const [from = period.from] = firstOpen
    ? [firstOpen]
    : [period.from, await firstBookedMonth(context)].sort();
  const [span, calendar] = [{ from, to: period.to }, await loadVatCalendar(context)];
  return {
    months: monthsIn(span).map((month) => ({ month, vatMethod: methodIn(calendar, yearOf(month)) })),
    cautions: [...(await cautionsIn(context, calendar, span)), ...assumedMethod(context, calendar, span)],
  };
}

function asProblem(period: Period, { words, url }: Point): Problem {
  const { de, en } = periodName(period);
  return {
    code: "notBooked",
    message: {
      de: `Bis Ende ${de} ist noch nicht alles gebucht, und nach dem Abschluss ginge das nicht mehr. ${words.de}.`,
      en: `Not everything up to the end of ${en} is booked, and after closing it no longer could be. ${words.en}.`,
    },
    page: { title: { de: "Ansehen", en: "See them" }, url },
  };
}

export async function closeMonths(context: Context, { months }: Closing): Promise<void> {
  const { tx, actor, revision } = context;
  await depreciateUntil(context, dayOf(new Date()));
  await tx.insert(closed).values(months.map((one) => ({ ...one, companyId: actor.companyId, revision })));
}

/** Those of the period that are closed, and all later ones, whose balances would change with them. */
export async function planReopening(context: Context, period: Period): Promise<Day[]> {
  const months = (await closedMonths(context)).filter((month) => month >= monthStart(period.from));
  if (months.length > 0) return months;
  const { de, en } = periodName(period);
  const message = { de: `${de} ist nicht abgeschlossen.`, en: `${en} is not closed.` };
  refuse("notClosed", message, { field: "period", page: closingPage(context, period.from) });
}

export async function reopenMonths(context: Context, months: Day[]): Promise<void> {
  const { tx, actor } = context;
  await tx.delete(closed).where(and(eq(closed.companyId, actor.companyId), inArray(closed.month, months)));
  await rebookTurnsOfYears(context);
  // Depreciation that had to be caught up goes back to its own months.
  await rebookAllAssets(context);
}
