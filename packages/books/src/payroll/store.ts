import {
  type Context,
  type Day,
  type Describer,
  type Revert,
  refuseAsEditedSince,
  restoreRows,
  rowIdsOf,
  type Text,
  touchedColumns,
} from "@prokura/core";
import { type Change, type Payroll, payrolls } from "@prokura/db";
import { and, eq, inArray } from "drizzle-orm";
import type { Unbooked } from "../ledger/journal";
import { rebookSources } from "../ledger/rebook";
import { refuseIfClosed } from "../periods/closed";
import { monthOf } from "../periods/period";
import { monthName } from "../periods/words";
import { figuresForm } from "./form";
import { costOf, owedOf, postPayroll } from "./rules";

export function payrollTitle(month: Day): Text {
  const { de, en } = monthName(month);
  return { de: `Lohn ${de}`, en: `Payroll for ${en}` };
}

export async function payrollOf({ tx, actor }: Context, month: Day): Promise<Payroll | undefined> {
  const isIt = and(eq(payrolls.companyId, actor.companyId), eq(payrolls.month, month));
  return (await tx.select().from(payrolls).where(isIt))[0];
}

const payrollsWithIds = ({ tx }: Context, ids: string[]): Promise<Payroll[]> =>
  tx.select().from(payrolls).where(inArray(payrolls.id, ids));

export async function rebookPayrolls(context: Context, ids: string[]): Promise<void> {
  const wanted = (await payrollsWithIds(context, ids)).map(
    (payroll): Unbooked => ({
      kind: "payroll",
      sourceId: payroll.id,
      voucher: `L-${payroll.month.slice(0, 7)}`,
      party: monthName(payroll.month).de,
      bookedOn: monthOf(payroll.month).to,
      currency: "EUR",
      postings: postPayroll(payroll),
    }),
  );
  await rebookSources(context, ids, wanted);
}

/** By id, also of those that are gone. */
async function monthsOf(context: Context, changes: Change[]): Promise<Map<string, Day>> {
  const touched = changes.flatMap((change) =>
    touchedColumns(change).flatMap(({ month }) => (month ? [{ id: change.rowId, month: month as Day }] : [])),
  );
  const stored = await payrollsWithIds(context, rowIdsOf(changes));
  return new Map([...touched, ...stored].map(({ id, month }) => [id, month]));
}

export const restorePayrolls: Revert = {
  kind: "restore",
  async run(context, changes) {
    for (const [id, month] of await monthsOf(context, changes)) {
      await refuseIfClosed(context, month);
      if (((await payrollOf(context, month))?.id ?? id) !== id) refuseAsEditedSince();
    }
    await restoreRows.run(context, changes);
    const ids = rowIdsOf(changes);
    if ((await payrollsWithIds(context, ids)).some((one) => costOf(one) !== owedOf(one)))
      refuseAsEditedSince();
    await rebookPayrolls(context, ids);
  },
};

export const describePayrolls: Describer = async (context, changes) => {
  const months = await monthsOf(context, changes);
  return (change) => {
    const month = months.get(change.rowId);
    return {
      record: month ? payrollTitle(month) : { de: "Lohn", en: "Payroll" },
      lines: figuresForm.compare(...touchedColumns(change)),
    };
  };
};
