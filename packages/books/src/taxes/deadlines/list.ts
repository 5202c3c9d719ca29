import {
  addDays,
  type Context,
  type Day,
  dayOf,
  defineAction,
  eachLocale,
  formatDay,
  refuse,
  verbatim,
} from "@prokura/core";
import { z } from "zod";
import { later } from "../../ledger/tax-days";
import { formatMoney } from "../../paper/money";
import { type Period, periodKey } from "../../periods/period";
import { periodInput, readPeriod } from "../../periods/read-period";
import { readDeadlineSpan } from "../../sentences/tax-deadlines";
import { deadlinesPath, type TaxDeadline } from "./deadline";
import { deadlineRemarks } from "./remarks";
import { taxDeadlines } from "./tax-deadlines";
import { deadlinesTitle, timeLeft } from "./words";

const [usualDays, mostDays] = [120, 3 * 366];

/** Unless a period is named: the next months, and beyond them the first of each kind. */
async function deadlinesIn(context: Context, today: Day, period?: Period): Promise<TaxDeadline[]> {
  if (period && period.to > addDays(today, mostDays)) {
    const message = {
      de: "Prokura zeigt Termine für die nächsten drei Jahre.",
      en: "Prokura shows dates for the next three years.",
    };
    refuse("tooFarAhead", message, { field: "period" });
  }
  // A period's return is due up to two and a half months after it.
  const all = await taxDeadlines(context, today, period && addDays(later(period.to, today), 80));
  const isFirstOfKind = (one: TaxDeadline): boolean => all.find(({ kind }) => kind === one.kind) === one;
  const isWanted = (one: TaxDeadline): boolean =>
    period
      ? (one.day >= period.from && one.day <= period.to) || one.of === periodKey(period)
      : one.day <= addDays(today, usualDays) || isFirstOfKind(one);
  return all.filter((one) => one.isWaiting || isWanted(one));
}

const none = {
  de: "Dafür kennt Prokura keinen anstehenden Termin.",
  en: "Prokura knows of no upcoming date for this.",
};

export const listDeadlines = defineAction({
  id: "tax.list_deadlines",
  label: { de: "Steuertermine ansehen", en: "Look at the tax deadlines" },
  summary: {
    de: "Anstehende Steuertermine und Abgabefristen der Firma anzeigen",
    en: "Show the business's upcoming tax deadlines and due dates",
  },
  instructions: "Without a period: four months, and the next of each kind. Quote a date with its condition.",
  input: z.strictObject({ period: periodInput.optional() }),
  fromSentence: readDeadlineSpan,
  writes: false,

  async run(context, { period }) {
    const today = dayOf(new Date());
    const found = await deadlinesIn(context, today, period ? readPeriod(period, today) : undefined);
    return {
      deadlines: found.map((one, index) => ({
        title: one.title,
        day: one.day,
        when: timeLeft(one, today),
        amount: one.amount === undefined ? undefined : formatMoney(one.amount),
        condition: one.condition,
        // Said once for each kind.
        rule: found.findIndex(({ rule }) => rule.en === one.rule.en) === index ? one.rule : undefined,
        url: one.path === deadlinesPath ? undefined : context.url(one.path),
      })),
      remarks: await deadlineRemarks(context, found, today),
      url: context.url(deadlinesPath),
    };
  },

  report: ({ deadlines, remarks, url }) => ({
    title: deadlinesTitle,
    url,
    rows: deadlines.map(({ title, day, when, amount, condition }) => ({
      label: title,
      detail: eachLocale((locale) => [when[locale], amount, condition?.[locale]].filter(Boolean).join(" · ")),
      value: verbatim(formatDay(day)),
    })),
    remarks: deadlines.length > 0 ? remarks : [none, ...remarks],
  }),
});
