import { type Card, type Context, dayOf, defineAction, pickField, type Text } from "@prokura/core";
import { z } from "zod";
import { bookkeepers } from "../audience";
import { requireAsShown } from "../invoices/issuing/as-shown";
import { noteRow } from "../note-row";
import { monthOptions, periodInSentence, periodLabel, readMonths, wholePeriodInput } from "./field";
import { closableMonths } from "./months";
import { type Period, periodName } from "./period";
import { type Closing, closeMonths, planClosing } from "./plan";
import { closingPath } from "./refusal";
import { byReopening } from "./reverts";
import { monthsName } from "./words";

const mostOffered = 12;

const methodWords = {
  soll: { de: "Nach Rechnung (Soll)", en: "By invoice (Soll)" },
  ist: { de: "Nach Zahlung (Ist)", en: "By payment (Ist)" },
};

const nameOf = ({ months }: Closing): Text => monthsName(months.map(({ month }) => month));

function rowsFor(closing: Closing): Card["rows"] {
  const methods = new Set(closing.months.map(({ vatMethod }) => vatMethod));
  return [
    { label: { de: "Wird gesperrt", en: "Will be locked" }, after: nameOf(closing) },
    ...[...methods].map((method) => ({
      label: { de: "Umsatzsteuer", en: "VAT" },
      after: methodWords[method],
    })),
    ...closing.cautions.map(({ words }) => noteRow(words)),
  ];
}

async function plan(context: Context, typed: string): Promise<Closing & { period: Period }> {
  const period = readMonths(typed, dayOf(new Date()));
  return { period, ...(await planClosing(context, period)) };
}

export const closePeriod = defineAction({
  id: "period.close",
  label: { de: "Zeitraum abschließen", en: "Close a period" },
  summary: {
    de: "Einen Monat, ein Quartal oder ein Jahr abschließen und festschreiben",
    en: "Close and lock a month, quarter or year",
  },
  instructions: "Closes all earlier months too. Submits nothing.",
  roles: bookkeepers,
  collidesWith: {
    "period.reopen": {
      de: "Den Zeitraum abschließen oder einen abgeschlossenen wieder öffnen?",
      en: "Close the period, or reopen one that is closed?",
    },
  },
  input: z.strictObject({ period: wholePeriodInput }),
  fromSentence: async (_, sentence) => ({ input: periodInSentence(sentence) }),
  async form(context) {
    const months = (await closableMonths(context, dayOf(new Date()))).toReversed().slice(0, mostOffered);
    return [pickField("period", periodLabel, monthOptions(months), null)];
  },
  writes: true,
  risk: "high",
  confirmation: "confirm",
  revert: byReopening,

  async preview(context, input) {
    const closing = await plan(context, input.period);
    const { de, en } = periodName(closing.period);
    return {
      title: { de: `${de} abschließen`, en: `Close ${en}` },
      rows: rowsFor(closing),
      consequence: {
        de: "Umsätze, Rechnungen und Zahlungen bis zum Ende dieser Zeit lassen sich danach weder hinzufügen noch ändern. Ein Beleg, der später kommt, zählt im ersten offenen Monat. Wieder öffnen geht nur mit Freigabe. Ans Finanzamt geht damit nichts.",
        en: "Transactions, invoices and payments up to the end of this time can then be neither added nor changed. A bill or receipt that comes later counts in the first open month. Reopening needs a review. This sends nothing to the tax office.",
      },
    };
  },

  async run(context, input) {
    const closing = await plan(context, input.period);
    await requireAsShown(context, undefined, rowsFor(closing));
    await closeMonths(context, closing);
    const { period, cautions } = closing;
    return { closed: nameOf(closing), warnings: cautions, url: context.url(closingPath(period)) };
  },
  report: ({ closed, warnings, url }) => ({
    title: { de: `${closed.de} ist abgeschlossen`, en: `${closed.en} is closed` },
    url,
    links: warnings.map(({ words, url }) => ({ label: words, url })),
  }),
});
