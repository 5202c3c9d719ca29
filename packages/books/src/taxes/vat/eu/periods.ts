import { taxDeadline } from "@prokura/accounts/law";
import { addDays, type Cents, type Day } from "@prokura/core";
import { totalIn } from "../../../ledger/selection";
import type { LedgerSum } from "../../../ledger/sums";
import { monthStart } from "../../../paper/months";
import { monthOf, monthsFrom, monthsIn, type Period, quarterOf } from "../../../periods/period";
import { inMonthsOf } from "../counted";
import { ledgerFields } from "../kennzahlen";

/** § 18a(1) sentence 2 UStG: of goods in a quarter, for that one and the four after it. */
const monthlyAbove: Cents = 50_000_00;
const quartersAfter = 4;

/** A Zusammenfassende Meldung. Its sums are those of Kz 41 and 21, before they are cut to euros. */
export interface EuSalesPeriod {
  period: Period;
  dueOn: Day;
  goods: Cents;
  services: Cents;
}

export function euTotals(
  agreed: readonly LedgerSum[],
  period: Period,
): Pick<EuSalesPeriod, "goods" | "services"> {
  const sums = inMonthsOf(period, agreed);
  return {
    goods: 0 - totalIn(sums, ledgerFields[41].selection),
    services: 0 - totalIn(sums, ledgerFields[21].selection),
  };
}

/** The 25th, which the extension for VAT returns does not move. A federal office takes it, so no Land's holidays count. */
const dueAfter = (day: Day): Day => taxDeadline(addDays(monthStart(day, 1), 24)).day;

/** The one in which `day` is reported. `agreed` is the Soll view, of the year before too. */
export function euSalesPeriodOn(agreed: readonly LedgerSum[], day: Day): EuSalesPeriod {
  const quarter = quarterOf(day);
  const isOver = (period: Period): boolean => euTotals(agreed, period).goods > monthlyAbove;
  const before = Array.from({ length: quartersAfter }, (_, at) =>
    monthsFrom(monthStart(quarter.from, -3 * (at + 1)), 3),
  );
  // Sentence 3: the months up to the one that passes the limit are all due after that one.
  const monthlyFrom = before.some(isOver)
    ? quarter.from
    : monthsIn(quarter).find((month) => isOver({ from: quarter.from, to: month }));
  const period = monthlyFrom ? monthOf(day) : quarter;
  const dueOn = dueAfter(monthlyFrom && monthlyFrom > period.to ? monthlyFrom : period.to);
  return { period, dueOn, ...euTotals(agreed, period) };
}

/** Oldest first. There is no nil report, so only those with such sales. */
export function euSalesPeriods(agreed: readonly LedgerSum[]): EuSalesPeriod[] {
  const sales = agreed.filter(({ taxCase }) => taxCase === "euGoods" || taxCase === "euService");
  const periods = [...new Set(sales.map(({ month }) => month))]
    .sort()
    .map((month) => euSalesPeriodOn(sales, month));
  return periods.filter(({ period }, at) => period.from !== periods[at - 1]?.period.from);
}
