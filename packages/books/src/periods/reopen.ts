import {
  type Card,
  type Context,
  type Day,
  dayOf,
  defineAction,
  eachLocale,
  field,
  listOf,
  pickField,
  plainForm,
  refuse,
  type Text,
  verbatim,
} from "@prokura/core";
import { z } from "zod";
import { bookkeepers } from "../audience";
import { requireAsShown } from "../invoices/issuing/as-shown";
import { noteRow } from "../note-row";
import { submittedReturns } from "../taxes/filing/returns";
import { closedMonths } from "./closed";
import { monthOptions, periodInSentence, periodLabel, readMonths, wholePeriodInput } from "./field";
import { monthOf, type Period, periodName } from "./period";
import { planReopening, reopenMonths } from "./plan";
import { closingPath } from "./refusal";
import { byClosing } from "./reverts";
import { monthsName } from "./words";

const mostOffered = 24;

const reasonLabel = { de: "Grund", en: "Reason" };
const form = plainForm({
  reason: field.text({
    label: reasonLabel,
    help: {
      de: "Was ist zu ändern? Das liest, wer es freigibt.",
      en: "What has to change? Whoever reviews it reads this.",
    },
    forModel: "The user's own; ask for it",
    maxLength: 300,
  }),
});

type Input = { period: string; reason?: unknown };

interface Reopening {
  period: Period;
  months: Day[];
  warnings: Text[];
  rows: Card["rows"];
}

/** § 153(1) AO */
async function returnWarnings(context: Context, span: Period): Promise<Text[]> {
  const submitted = (await submittedReturns(context, span)).filter(({ current }) => current);
  if (submitted.length === 0) return [];
  const { de, en } = listOf(submitted.map(({ period }) => periodName(period)));
  return [
    {
      de: `Für ${de} ist die Voranmeldung eingereicht. Ändern sich ihre Zahlen, müssen Sie sie berichtigen.`,
      en: `The VAT return for ${en} has been submitted. If its figures change, you have to correct it.`,
    },
  ];
}

async function plan(context: Context, given: Input): Promise<Reopening> {
  const period = readMonths(given.period, dayOf(new Date()));
  const months = await planReopening(context, period);
  const { reason } = form.read({ reason: given.reason });
  if (!reason) {
    const message = { de: "Nennen Sie den Grund für das Öffnen.", en: "Give the reason for reopening." };
    refuse("reasonNeeded", message, { field: "reason" });
  }
  const warnings = await returnWarnings(context, {
    from: period.from,
    to: monthOf(months.at(-1) ?? period.to).to,
  });
  const rows = [
    { label: { de: "Wird geöffnet", en: "Will be reopened" }, after: monthsName(months) },
    { label: reasonLabel, after: verbatim(reason) },
    ...warnings.map(noteRow),
  ];
  return { period, months, warnings, rows };
}

const consequence = {
  de: "Die Zahlen dieser Zeit lassen sich dann wieder ändern. Was schon beim Finanzamt oder beim Steuerberater ist, muss danach vielleicht berichtigt werden.",
  en: "The figures of this time can then be changed again. What the tax office or your tax advisor already has may need correcting afterwards.",
};
const withLater = {
  de: " Spätere Monate öffnen sich mit, weil ihre Salden darauf aufbauen.",
  en: " Later months open with it, because their balances build on it.",
};

export const reopenPeriod = defineAction({
  id: "period.reopen",
  label: { de: "Zeitraum wieder öffnen", en: "Reopen a period" },
  summary: {
    de: "Einen abgeschlossenen Zeitraum nach Prüfung wieder öffnen",
    en: "Reopen a closed period, after review",
  },
  instructions:
    "Reopens all later months too. A late bill or receipt needs none: it counts in the first open month.",
  roles: bookkeepers,
  input: z.strictObject({
    period: wholePeriodInput,
    ...(form.input as z.ZodObject).shape,
  }) as z.ZodType<Input>,
  fromSentence: async (_, sentence) => ({ input: { ...periodInSentence(sentence), reason: null } }),
  async form(context) {
    const months = (await closedMonths(context)).toReversed().slice(0, mostOffered);
    return [pickField("period", periodLabel, monthOptions(months), null), ...form.view({})];
  },
  writes: true,
  risk: "high",
  confirmation: "review",
  revert: byClosing,

  async preview(context, given) {
    const { period, months, rows } = await plan(context, given);
    const { de, en } = periodName(period);
    const hasLater = months.some((month) => month > period.to);
    return {
      title: { de: `${de} wieder öffnen`, en: `Reopen ${en}` },
      rows,
      consequence: eachLocale((locale) => consequence[locale] + (hasLater ? withLater[locale] : "")),
    };
  },

  async run(context, given) {
    const { period, months, warnings, rows } = await plan(context, given);
    await requireAsShown(context, undefined, rows);
    await reopenMonths(context, months);
    return { reopened: monthsName(months), warnings, url: context.url(closingPath(period)) };
  },
  report: ({ reopened, warnings, url }) => ({
    title: { de: `${reopened.de} ist wieder offen`, en: `${reopened.en} is open again` },
    url,
    remarks: warnings,
  }),
});
