import { yearOf } from "@prokura/accounts/law";
import { addDays, type Context, type Day, formatDay, type Text } from "@prokura/core";
import { invoices, ledgerSums } from "@prokura/db";
import { and, between, eq, min, sql } from "drizzle-orm";
import { waitingUntil } from "../assets/waiting";
import { missingByMonth } from "../bank/list/missing";
import { returnDueAfter } from "../ledger/ten-day-rule";
import { unbookedIn } from "../ledger/unbooked";
import { isIncorporated } from "../paper/parties";
import { pathWith } from "../path-with";
import { vatAccount } from "../taxes/filing/payments";
import { submittedReturns } from "../taxes/filing/returns";
import { returnPeriodsUntil, termsIn, type VatCalendar } from "../taxes/settings/calendar";
import { type Period, periodKey, periodName } from "./period";

export interface Point {
  words: Text;
  url: string;
}

/** What could never be booked afterwards. */
export async function obstaclesIn(context: Context, period: Period): Promise<Point[]> {
  return (await unbookedIn(context, period)).map(({ words, path }) => ({ words, url: context.url(path) }));
}

/** What can still be done afterwards, or need not be. */
export async function cautionsIn(context: Context, calendar: VatCalendar, period: Period): Promise<Point[]> {
  return [
    ...(await missingReceipts(context, period)),
    ...(await waitingUntil(context, period.to)).map(({ words, path }) => ({ words, url: context.url(path) })),
    ...(await draftInvoices(context, period)),
    ...(await unsubmitted(context, calendar, period)),
    ...(await prepaymentToCome(context, calendar, period)),
  ];
}

async function missingReceipts(context: Context, period: Period): Promise<Point[]> {
  const count = (await missingByMonth(context, period)).reduce((all, month) => all + month.count, 0);
  if (count === 0) return [];
  const figure = count.toLocaleString("de");
  const words = { de: `Bankumsätze ohne Beleg: ${figure}`, en: `Transactions without a receipt: ${figure}` };
  return [{ words, url: context.url(pathWith("/receipts/missing", { ...period })) }];
}

async function draftInvoices({ tx, actor, url }: Context, { from, to }: Period): Promise<Point[]> {
  const { terms, status, companyId } = invoices;
  const day = sql`coalesce(${terms} ->> 'suppliedUntil', ${terms} ->> 'suppliedFrom', ${terms} ->> 'issuedOn')`;
  const count = await tx.$count(
    invoices,
    and(eq(companyId, actor.companyId), eq(status, "draft"), between(day, from, to)),
  );
  if (count === 0) return [];
  const words = {
    de: `Rechnungsentwürfe für diese Zeit, noch nicht ausgestellt: ${count}`,
    en: `Draft invoices for this time, not issued yet: ${count}`,
  };
  return [{ words, url: url("/invoices?status=draft") }];
}

const mostReturnsNamed = 3;

async function unsubmitted(context: Context, calendar: VatCalendar, span: Period): Promise<Point[]> {
  if (calendar.isSmallBusiness) return [];
  const submitted = (await submittedReturns(context, span)).filter(({ current }) => current);
  const missing = returnPeriodsUntil(calendar, span.to).filter(
    ({ to }) => span.from <= to && to <= span.to && !submitted.some(({ period }) => period.to === to),
  );
  if (missing.length > mostReturnsNamed) {
    const words = {
      de: `Voranmeldungen, die hier nicht abgegeben wurden: ${missing.length}`,
      en: `VAT returns that were not submitted here: ${missing.length}`,
    };
    return [{ words, url: context.url("/taxes") }];
  }
  return missing.map((period) => {
    const { de, en } = periodName(period);
    return {
      words: {
        de: `Die Voranmeldung für ${de} wurde hier nicht abgegeben`,
        en: `The VAT return for ${en} was not submitted here`,
      },
      url: context.url(`/taxes/vat/${periodKey(period)}`),
    };
  });
}

/** By cash, VAT that is paid by 10 January would still change December's profit. */
async function prepaymentToCome(context: Context, calendar: VatCalendar, { to }: Period): Promise<Point[]> {
  if (isIncorporated(context.company) || calendar.isSmallBusiness || !to.endsWith("-12-31")) return [];
  const [due, tenth] = [returnDueAfter(calendar, to), addDays(to, 10)];
  const { payments } = await vatAccount(context);
  if (!due || payments.some(({ bookedOn }) => bookedOn > to)) return [];
  const [{ de, en }, day] = [periodName(due), formatDay(tenth)];
  const words = {
    de: `Umsatzsteuer für ${de}, die bis zum ${day} gezahlt wird, mindert noch den Gewinn des alten Jahres: Buchen Sie sie vor dem Abschluss`,
    en: `VAT for ${en} that is paid by ${day} still lowers the old year's profit: book it before closing`,
  };
  return [{ words, url: context.url(`/taxes/vat/${periodKey(due)}`) }];
}

/** It cannot be changed for a closed month. */
export function assumedMethod({ url }: Context, calendar: VatCalendar, { to }: Period): Point[] {
  if (calendar.isSmallBusiness || !termsIn(calendar, yearOf(to)).isAssumed) return [];
  const words = {
    de: "Art und Zeitraum der Umsatzsteuer sind nur angenommen",
    en: "The method and period of VAT are only assumed",
  };
  return [{ words, url: url("/taxes/settings") }];
}

/** The month of the oldest posting, if there is any. */
export async function firstBookedMonth({ tx, actor }: Context): Promise<Day | undefined> {
  const [first] = await tx
    .select({ month: min(ledgerSums.month) })
    .from(ledgerSums)
    .where(eq(ledgerSums.companyId, actor.companyId));
  return first?.month ?? undefined;
}
