import { yearOf } from "@prokura/accounts/law";
import { type Cents, type Context, type Day, sum } from "@prokura/core";
import { depreciationAhead } from "../../assets/view";
import { itemsPath, type Selection, totalIn } from "../../ledger/selection";
import { sumsOver } from "../../ledger/sums";
import { monthStart } from "../../paper/months";
import { monthsIn, type Period, periodKey } from "../../periods/period";
import { profitIn, profitViewOf, undeductedLine } from "../../reports/profit";
import { type Taxes, type Taxpayer, taxesOn } from "./taxes-on";

export interface YearEstimate {
  /** A fiscal year is taxed in the year in which it ends. */
  period: Period;
  isRunning: boolean;
  /** Before tax, as booked so far. */
  profit: Cents;
  profitPath: string;
  /** Costs in `profit` that do not lower the tax. Profit by cash has none. */
  addedBack: Cents;
  addedBackPath: string;
  /** For the whole year, with what is added back. The taxes are on this. */
  expectedProfit: Cents;
  taxes: Taxes;
  tax: Cents;
  afterTax: Cents;
  perMonth: Cents;
  /** The part of `tax` that falls on the profit so far. */
  accrued: Cents;
  /** Booked in this year, whichever year it was for. */
  paid: Cents;
  paidPath: string;
}

export interface Occasion {
  today: Day;
  booksBeginOn: Day;
  taxpayer: Taxpayer;
  /** For the running year, in place of the extrapolation. */
  expectedProfit?: Cents;
}

const prepayments: Selection = { accounts: ["corporateTax", "incomeTax", "tradeTax"] };

const ofAssets: Selection = { accounts: ["depreciation", "poolDepreciation", "assetsRetired", "assetSales"] };

/** What assets add to the profit. Their schedules say that, so it is not extrapolated. */
interface Scheduled {
  soFar: Cents;
  ahead: Cents;
}

/** The tariff rises, so the profit so far bears the rate of the whole year's. A month that has begun counts in full. */
export function projected(
  period: Period,
  profit: Cents,
  { today, booksBeginOn, taxpayer, expectedProfit: given }: Occasion,
  { soFar, ahead }: Scheduled = { soFar: 0, ahead: 0 },
): Pick<
  YearEstimate,
  "isRunning" | "expectedProfit" | "taxes" | "tax" | "afterTax" | "perMonth" | "accrued"
> {
  const isRunning = today <= period.to;
  const months = monthsIn(period).filter((month) => month >= monthStart(booksBeginOn));
  const [all, begun] = [months.length || 1, months.filter((month) => month <= today).length || 1];
  const extrapolated = ((profit - soFar) * all) / begun + soFar + ahead;
  const expectedProfit = isRunning ? (given ?? Math.round(extrapolated / 100) * 100) : profit;
  const taxes = taxesOn(expectedProfit, yearOf(period.to), taxpayer);
  const tax = sum(Object.values(taxes));
  const share = expectedProfit > 0 ? Math.min(1, Math.max(0, profit / expectedProfit)) : 0;
  const [perMonth, accrued] = [Math.round(tax / all), Math.round(tax * share)];
  return { isRunning, expectedProfit, taxes, tax, afterTax: expectedProfit - tax, perMonth, accrued };
}

export async function estimateYear(
  context: Context,
  period: Period,
  occasion: Occasion,
): Promise<YearEstimate> {
  const view = profitViewOf(context.company);
  const booked = await sumsOver(context, "booked", period);
  const sums = view === "booked" ? booked : await sumsOver(context, view, period);
  // By cash, VAT is income until it is passed on. It is set aside by itself, and must not be extrapolated as profit.
  const passing =
    view === "cash" && occasion.today <= period.to
      ? totalIn(sums, { part: "tax" }) + totalIn(sums, { accounts: ["vatPayments"] })
      : 0;
  const profit = profitIn(view, sums).beforeTaxes + passing;
  const addedBack = view === "booked" ? totalIn(booked, undeductedLine.selection) : 0;
  return {
    period,
    profit,
    profitPath: `/reports/profit?period=${periodKey(period)}`,
    addedBack,
    addedBackPath: itemsPath("booked", period, undeductedLine.selection),
    ...projected(period, profit + addedBack, occasion, {
      soFar: 0 - totalIn(sums, ofAssets),
      ahead: 0 - (await depreciationAhead(context, period.to)),
    }),
    paid: totalIn(booked, prepayments),
    paidPath: itemsPath("booked", period, prepayments),
  };
}
