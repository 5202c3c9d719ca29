import { yearOf } from "@prokura/accounts/law";
import { addDays, type Cents, type Context, sum } from "@prokura/core";
import { type Selection, totalIn } from "../ledger/selection";
import type { LedgerSum } from "../ledger/sums";
import type { Period } from "../periods/period";
import { firstBookedMonth } from "../periods/points";
import { readPeriod } from "../periods/read-period";
import { accountsAt } from "../reports/places";
import { vatAccount } from "../taxes/filing/payments";
import { termsIn, type VatCalendar } from "../taxes/settings/calendar";
import { countedOver } from "../taxes/vat/counted";
import { ledgerFields } from "../taxes/vat/kennzahlen";
import { firstDayFiledHere } from "./earlier-returns";
import type { HistorySum } from "./history";
import { type Opening, openingsOwn } from "./load";
import type { Unfiled } from "./rules";

/** What documents make count for VAT in `span`. The opening's own postings are taken out again. */
async function documentedVat(context: Context, calendar: VatCalendar, span: Period): Promise<LedgerSum[]> {
  const own = await openingsOwn(context);
  const takenOut = own
    .flatMap(({ postings }) => postings)
    .flatMap(({ sollOn, amount, ...kind }) =>
      sollOn && span.from <= sollOn && sollOn <= span.to
        ? { ...kind, ownAccountId: null, month: sollOn, amount: 0 - amount }
        : [],
    );
  return [...(await countedOver(context, calendar, span)), ...takenOut];
}

export async function documentedUnfiled(
  context: Context,
  calendar: VatCalendar,
  days: Period,
): Promise<Required<Unfiled>> {
  const counted = await documentedVat(context, calendar, days);
  const of = ({ selection }: { selection: Selection }): Cents => totalIn(counted, selection);
  return {
    sales19: 0 - of(ledgerFields[81]),
    sales7: 0 - of(ledgerFields[86]),
    inputVat: of(ledgerFields[66]),
  };
}

/** Paid before the start, and credited by a return that is filed here. */
async function paidAhead(context: Context, { startsOn }: Opening, calendar: VatCalendar): Promise<Cents> {
  const [year, first] = [yearOf(startsOn), firstDayFiledHere(calendar)];
  const early = (await vatAccount(context)).payments.filter(
    ({ bookedOn, to }) =>
      bookedOn < startsOn && to && to !== String(year) && readPeriod(to, bookedOn).from >= first,
  );
  // It is due on 10 February, and the year's last return deducts it (§ 48 UStDV).
  const special = startsOn > `${year}-02-10` ? termsIn(calendar, year).specialPayment : 0;
  return special + sum(early.map(({ amount }) => amount));
}

/**
 * What brings the VAT accounts to the stated debt. Tax that earlier returns held is settled by that debt, whatever
 * documents say of it. Tax that a return here will hold stays, such as that of an unpaid invoice under Ist.
 */
export async function earlierVatDifference(
  context: Context,
  opening: Opening,
  calendar: VatCalendar,
  history: readonly HistorySum[],
): Promise<Cents> {
  const [until = opening.startsOn] = [opening.startsOn, firstDayFiledHere(calendar)].sort();
  const from = (await firstBookedMonth(context)) ?? until;
  const reported =
    from < until ? await documentedVat(context, calendar, { from, to: addDays(until, -1) }) : [];
  const paid = history.filter(({ account, part }) => !part && accountsAt("booked", "vat").includes(account));
  const truth = (await paidAhead(context, opening, calendar)) - (opening.vatOwed ?? 0);
  return truth - totalIn(reported, { part: "tax" }) - sum(paid.map(({ amount }) => amount));
}
