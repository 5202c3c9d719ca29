import { type VatLimits, vatLimitsIn, yearOf } from "@prokura/accounts/law";
import type { Cents, Context, Day } from "@prokura/core";
import { awaitedForAssets } from "../../assets/awaited";
import { itemsPath, type Selection, totalIn } from "../../ledger/selection";
import { beginningOfBooks, sumsOver } from "../../ledger/sums";
import { eveOf, loadOpening, type Opening } from "../../opening/load";
import { calendarYearOf, overlap } from "../../periods/period";
import type { VatCalendar } from "../settings/calendar";

/** § 19(2) UStG: what is taxable in Germany, without most exempt sales. */
export const turnover = {
  accounts: ["receivables", "sales"],
  taxCases: ["smallBusiness", "domestic", "domesticReverseCharge", "euGoods", "export"],
  part: "net",
} as const satisfies Selection;

/** Net, by the day of payment. */
export interface Receipts {
  received: Cents;
  lastYear: Cents;
  /** Invoiced and not paid yet. It counts once it is. */
  awaited: Cents;
  isFoundingYear: boolean;
}

export interface LimitStanding extends Receipts {
  /** Above it, the status ends at once. */
  limit: Cents;
  /** Above it, the status ends with the year. */
  limitForNextYear: Cents;
  /** Until the nearest limit that has not been passed. */
  left: Cents;
  state: "within" | "near" | "endsWithYear" | "nearEnd" | "ended" | "endedLastYear";
}

export interface SmallBusinessLimit extends LimitStanding {
  year: number;
  /** Nothing says when the business began, and its books begin this year. */
  isFoundingAssumed: boolean;
  path: string;
}

const nearFrom = 0.8;

export function standingAt(receipts: Receipts, limits: VatLimits): LimitStanding {
  const { received, lastYear, awaited, isFoundingYear } = receipts;
  const limitForNextYear = limits.smallBusinessBefore;
  const limit = isFoundingYear ? limitForNextYear : limits.smallBusinessRunning;
  const nearest = received > limitForNextYear ? limit : limitForNextYear;
  const isNear = received + awaited >= nearest * nearFrom;
  const shared = { ...receipts, limit, limitForNextYear };
  if (lastYear > limitForNextYear) return { ...shared, left: 0, state: "endedLastYear" };
  if (received > limit) return { ...shared, left: 0, state: "ended" };
  const left = nearest - received;
  if (received > limitForNextYear) return { ...shared, left, state: isNear ? "nearEnd" : "endsWithYear" };
  return { ...shared, left, state: isNear ? "near" : "within" };
}

/** What of the turnover that was stated on moving in the ledger does not hold. */
async function undocumentedIn(context: Context, opening: Opening, year: number): Promise<Cents> {
  const { startsOn, turnoverThisYear, turnoverLastYear } = opening;
  const stated = { [yearOf(startsOn)]: turnoverThisYear, [yearOf(startsOn) - 1]: turnoverLastYear }[year];
  if (!stated) return 0;
  const before = overlap(calendarYearOf(`${year}-01-01`), { from: beginningOfBooks, to: eveOf(opening) });
  return Math.max(0, stated + totalIn(await sumsOver(context, "cash", before), turnover));
}

/** Undefined for a business that is no Kleinunternehmer. */
export async function smallBusinessLimit(
  context: Context,
  { isSmallBusiness, foundedIn, startsOn }: VatCalendar,
  today: Day,
): Promise<SmallBusinessLimit | undefined> {
  const [year, period] = [yearOf(today), calendarYearOf(today)];
  const limits = vatLimitsIn(year);
  if (!isSmallBusiness || !limits) return undefined;
  const paid = await sumsOver(context, "cash", { from: `${year - 1}-01-01`, to: period.to });
  const booked = await sumsOver(context, "booked", { from: beginningOfBooks, to: period.to });
  const paidIn = (when: number): Cents =>
    0 -
    totalIn(
      paid.filter(({ month }) => yearOf(month) === when),
      turnover,
    );
  const opening = await loadOpening(context);
  const receivedIn = async (when: number): Promise<Cents> =>
    paidIn(when) + (opening ? await undocumentedIn(context, opening, when) : 0);
  const isFoundingAssumed = foundedIn === undefined && yearOf(startsOn) >= year && !opening?.turnoverLastYear;
  const unpaid = totalIn(booked, { ...turnover, accounts: ["receivables"] });
  const receipts = {
    received: await receivedIn(year),
    lastYear: await receivedIn(year - 1),
    awaited: Math.max(0, unpaid - (await awaitedForAssets(context, period.to, turnover))),
    isFoundingYear: isFoundingAssumed || (foundedIn ?? 0) >= year,
  };
  return {
    ...standingAt(receipts, limits),
    year,
    isFoundingAssumed,
    path: itemsPath("cash", period, turnover),
  };
}
