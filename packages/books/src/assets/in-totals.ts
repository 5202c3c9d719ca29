import type { Context } from "@prokura/core";
import { eveOf, isStated, loadOpening, yearSoFar } from "../opening/load";
import { refuseIfClosed } from "../periods/closed";
import { loadTaxSettings } from "../taxes/settings/load";
import { type Depreciable, scheduleOf } from "./schedule";

/**
 * The stated totals give way to what an asset writes off before the start. Once they are closed they no longer can,
 * and what is caught up later would count a second time.
 */
export async function refuseIfInClosedTotals(context: Context, asset: Depreciable): Promise<void> {
  const opening = await loadOpening(context);
  if (!opening) return;
  const { totals } = opening;
  if (!(asset.method === "lowValue" ? isStated(totals) : totals.depreciation)) return;
  const { from, to } = await yearSoFar(context, opening);
  const { instalments } = scheduleOf(asset, (await loadTaxSettings(context)).fiscalYearStart);
  if (instalments.some(({ day }) => from <= day && day <= to)) await refuseIfClosed(context, eveOf(opening));
}
