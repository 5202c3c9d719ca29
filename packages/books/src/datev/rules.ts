import { yearOf } from "@prokura/accounts/law";
import type { Context } from "@prokura/core";
import type { Chart } from "@prokura/db";
import { ownAccountsOf } from "../chart/own";
import { isIncorporated } from "../paper/parties";
import { loadVatCalendar } from "../taxes/settings/calendar";
import { methodIn } from "../taxes/vat/carried-over";
import type { Rules } from "./bookings/bookings";
import { type Labelled, moneyAccountsOf } from "./master-data";

/** How the company's postings are numbered in a chart, and the accounts that bear names of its own. */
export async function loadRules(
  context: Context,
  chart: Chart,
): Promise<{ rules: Rules; labelled: Labelled[] }> {
  const calendar = await loadVatCalendar(context);
  const [own, money] = [await ownAccountsOf(context), await moneyAccountsOf(context, chart)];
  return {
    rules: {
      chart,
      isCompany: isIncorporated(context.company),
      own: new Map(own.map((one) => [one.id, one])),
      money: new Map(money.map(({ id, number }) => [id, number])),
      methodOn: (day) => methodIn(calendar, yearOf(day)),
    },
    labelled: [...money, ...own.map(({ id, name, numbers }) => ({ id, name, number: numbers[chart] }))],
  };
}
