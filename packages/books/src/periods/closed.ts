import { type Context, type Day, type Guard, Refusal } from "@prokura/core";
import { closedMonths as closed } from "@prokura/db";
import { eq, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import { isClosed, type Lock } from "./lock";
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

/** Refuses if the day, or any day of the period, is closed. */
export async function refuseIfClosed(context: Context, when: Period | Day, field?: string): Promise<void> {
  const { from, to } = typeof when === "string" ? { from: when, to: when } : when;
  const lock = await loadLock(context);
  if (!isClosed(lock, from)) return;
  const day = [...lock.keys()].find((month) => from <= month && month <= to) ?? from;
  throw new Refusal([{ ...closedProblem(context, day), field }]);
}

/** Spelt so that it gives the planner no reason to take another index. */
export function isOpenDay(day: SQLWrapper): SQL {
  return sql`(${day} < (select max(month) + interval '1 month' from closed_months)) is not true`;
}

/** The triggers of `0028_closed_months.sql`. */
export const closedMonthsGuard: Guard = {
  sqlState: "PK001",
  code: "periodClosed",
  explain: closedProblem,
  watches: /^(invoice|bill|transaction|receipt|company|history)\./,
  isUp: async (context) => (await loadLock(context)).size > 0,
};
