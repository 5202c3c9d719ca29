import type { Cents, Context, Day, Text } from "@prokura/core";
import { itemsPath } from "../ledger/selection";
import { type UnbookedRecords, unbookedIn } from "../ledger/unbooked";
import { monthStart } from "../paper/months";
import { calendarYearOf, type Period } from "../periods/period";
import { profitOver, totalLine } from "../reports/profit";

export interface ClientFigures {
  period: Period;
  basis: Text;
  /** `path` leads to the items behind it. */
  lines: { key: string; label: Text; amount: Cents; path: string }[];
  /** What the figures do not hold yet. */
  unbooked: UnbookedRecords[];
}

const bases = {
  cash: { de: "Nach Zahlung, mit Umsatzsteuer.", en: "By payment, including VAT." },
  booked: { de: "Nach Rechnung, netto.", en: "By invoice, net." },
};

/** Of the year in which the last month lies, since that is the one being worked on. */
export async function figuresOf(context: Context, today: Day): Promise<ClientFigures> {
  const period = calendarYearOf(monthStart(today, -1));
  const profit = await profitOver(context, period);
  const lines = (["income", "expenses", "beforeTaxes"] as const).map((key) => {
    const { label, side, selection } = totalLine(profit.view, key);
    return { key, label, amount: profit[key], path: itemsPath(profit.view, period, selection, side) };
  });
  return { period, basis: bases[profit.view], lines, unbooked: await unbookedIn(context, period) };
}
