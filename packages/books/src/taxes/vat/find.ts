import { type Context, type Day, dayOf, refuse } from "@prokura/core";
import { monthsIn, type Period, periodKey, periodName } from "../../periods/period";
import { readPeriod } from "../../periods/read-period";
import { submittedReturns } from "../filing/returns";
import { loadVatCalendar } from "../settings/calendar";
import { periodsOver } from "./periods";
import { listReturns, nextReturn, standingPeriods } from "./returns";

const mostChoices = 12;

/** The period of the return that holds what was typed. Where nothing was, that of the one to see to next. */
export async function findReturnPeriod(
  context: Context,
  typed?: string,
  today: Day = dayOf(new Date()),
): Promise<Period> {
  const next = typed ? undefined : nextReturn(await listReturns(context, today));
  if (next) return next.period;

  const named = typed ? readPeriod(typed, today) : { from: today, to: today };
  const submitted = standingPeriods(await submittedReturns(context));
  const months = monthsIn(named).slice(0, mostChoices);
  const periods = periodsOver(
    await loadVatCalendar(context),
    submitted,
    months.map((month) => ({ from: month, to: month })),
  );
  const [only, another] = periods;
  if (only && !another) return only;
  const name = periodName(named);
  refuse(
    "severalReturns",
    {
      de: `In ${name.de} fallen mehrere Voranmeldungen. Welche meinen Sie?`,
      en: `${name.en} has several VAT returns. Which one do you mean?`,
    },
    { field: "period", choices: periods.map((one) => ({ value: periodKey(one), label: periodName(one) })) },
  );
}
