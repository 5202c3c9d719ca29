import { type Context, formatDay, type Text } from "@prokura/core";
import { unbookedIn } from "../ledger/unbooked";
import { type Period, periodName } from "../periods/period";
import { loadScope } from "../reports/scope";
import type { ChartAccount } from "./accounts";
import { type Balance, balancesOver } from "./balances";
import { type CompanyChart, loadChart } from "./load";

export interface ChartView extends CompanyChart {
  period: Period;
  balances: Map<ChartAccount, Balance>;
  /** What the balances cover, and what they leave out. */
  notes: Text[];
}

/** By default for the current fiscal year. */
export async function viewChart(context: Context, typedPeriod?: string): Promise<ChartView> {
  const { chart, accounts } = await loadChart(context);
  const { period } = await loadScope(context, typedPeriod);
  const [name, end] = [periodName(period), formatDay(period.to)];
  const covered = {
    de: `Einnahmen und Ausgaben: ${name.de}. Alle anderen Salden: bis zum ${end}.`,
    en: `Income and costs: ${name.en}. All other balances: up to ${end}.`,
  };
  const leftOut = (await unbookedIn(context, period)).map(({ words }) => ({
    de: `Noch in keinem Saldo – ${words.de}.`,
    en: `Not yet in any balance – ${words.en}.`,
  }));
  return {
    chart,
    accounts,
    period,
    balances: await balancesOver(context, accounts, period),
    notes: [covered, ...leftOut],
  };
}
