import type { Context, Text } from "@prokura/core";
import { beginningOfBooks } from "../../ledger/sums";
import { formatMoney } from "../../paper/money";
import { loadLock } from "../../periods/closed";
import { isClosed } from "../../periods/lock";
import type { Period } from "../../periods/period";
import { cautionsIn, type Point } from "../../periods/points";
import { closingPath } from "../../periods/refusal";
import { loadVatCalendar } from "../../taxes/settings/calendar";
import type { Line } from "../lines";
import { accountsAt } from "../places";
import { extractOf, figureOf } from "../sheet";

const unsettled: Line[] = [
  {
    label: { de: "Am Ende offene Rechnungen", en: "Invoices unpaid at the end" },
    selection: { accounts: ["receivables"] },
    side: "debit",
  },
  {
    label: { de: "Am Ende offene Eingangsrechnungen", en: "Bills unpaid at the end" },
    selection: { accounts: ["payables"] },
    side: "credit",
  },
  {
    label: { de: "Zahlungen, die auf keinem Kontoauszug stehen", en: "Payments that are on no statement" },
    selection: { accounts: accountsAt("booked", "inTransit") },
    side: "debit",
  },
];

const notClosed: Text = {
  de: "Der Zeitraum ist nicht abgeschlossen, seine Zahlen können sich noch ändern",
  en: "The period is not closed, so its figures can still change",
};

/** What to look at before the figures leave the house. What is not booked at all, the report names itself. */
export async function openAtYearEnd(context: Context, period: Period): Promise<Point[]> {
  const books = await extractOf(context, "booked", { from: beginningOfBooks, to: period.to });
  const balances = unsettled.flatMap((line) => {
    const [{ amount, path }, { de, en }] = [figureOf(line, books), line.label];
    const money = formatMoney(amount);
    return amount === 0
      ? []
      : { words: { de: `${de}: ${money}`, en: `${en}: ${money}` }, url: context.url(path) };
  });
  const isFinal = isClosed(await loadLock(context), period.to);
  return [
    ...(await cautionsIn(context, await loadVatCalendar(context), period)),
    ...balances,
    ...(isFinal ? [] : [{ words: notClosed, url: context.url(closingPath(period)) }]),
  ];
}
