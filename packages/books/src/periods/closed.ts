import { type Context, type Day, Refusal } from "@prokura/core";
import { closedMonths as closed } from "@prokura/db";
import { eq } from "drizzle-orm";
import { monthStart } from "../paper/months";
import type { Lock } from "./lock";
import type { Period } from "./period";
import { closedProblem } from "./refusal";

export async function loadLock({ tx, actor }: Context): Promise<Lock> {
  const rows = await tx
    .select()
    .from(closed)
    .where(eq(closed.companyId, actor.companyId))
    .orderBy(closed.month);
  return new Map(rows.map(({ month, vatMethod }) => [month, vatMethod]));
}

/** The first day of each, oldest first. */
export async function closedMonths(context: Context): Promise<Day[]> {
  return [...(await loadLock(context)).keys()];
}

/** Refuses if any month that the period, or the day, touches is closed. */
export async function refuseIfClosed(context: Context, when: Period | Day, field?: string): Promise<void> {
  const { from, to } = typeof when === "string" ? { from: when, to: when } : when;
  const month = (await closedMonths(context)).find((one) => monthStart(from) <= one && one <= to);
  if (month) throw new Refusal([{ ...closedProblem(context, month), field }]);
}
