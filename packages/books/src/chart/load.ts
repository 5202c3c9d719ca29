import type { Context } from "@prokura/core";
import type { Chart } from "@prokura/db";
import { loadTaxSettings } from "../taxes/settings/load";
import { type ChartAccount, chartAccounts } from "./accounts";
import { ownAccountsOf } from "./own";

export interface CompanyChart {
  chart: Chart;
  /** In the order of their numbers. */
  accounts: ChartAccount[];
}

export async function loadChart(context: Context): Promise<CompanyChart> {
  const { chart } = await loadTaxSettings(context);
  return { chart, accounts: chartAccounts(await ownAccountsOf(context), chart) };
}
