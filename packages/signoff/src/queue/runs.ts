import type { Day } from "@prokura/core";
import { cases, turns } from "@prokura/db";
import { and, eq, isNull, lt, lte, type SQL, sql } from "drizzle-orm";
import type { PgColumn } from "drizzle-orm/pg-core";
import type { QueueFilter } from "./filter";
import { hasStatus } from "./statuses";

export interface Viewer {
  staffId: string;
  today: Day;
}

/** The cases of one turn, or the closed ones: what an index holds in the queue's order. */
export interface Run {
  isOpen: boolean;
  where: SQL | undefined;
  order: SQL;
}

/** A filter as runs that do not overlap. Merging a few short runs is quick however many cases there are. */
export function runsOf(filter: QueueFilter, viewer: Viewer): Run[] {
  const { turn, status, overdue } = filter;
  const open = turns
    .filter((one) => status !== "closed" && (!turn || turn === "ours" || turn === one))
    .map((one) =>
      run(filter, viewer, true, [
        eq(cases.turn, one),
        turn === "ours" && one !== "staff" ? lte(cases.followUpOn, viewer.today) : undefined,
        overdue && lt(cases.followUpOn, viewer.today),
      ]),
    );
  return status === "open" || turn || overdue
    ? open
    : [...open, run(filter, viewer, false, [isNull(cases.turn)])];
}

function run(
  { whose = "all", status, kind }: QueueFilter,
  { staffId }: Viewer,
  isOpen: boolean,
  conditions: (SQL | undefined)[],
): Run {
  // The planner does not take IS NULL to fix a column, so it uses an index's order only if that column leads it.
  const nulls: PgColumn[] = [];
  if (whose === "unassigned") nulls.push(cases.assigneeId);
  else if (status === "received") nulls.push(cases.milestone);
  const order = [...nulls, cases.turn, cases.waitingSince, cases.id];
  return {
    isOpen,
    where: and(
      ...conditions,
      heldBy(whose === "mine" ? staffId : whose),
      status ? hasStatus(status, isOpen) : undefined,
      kind ? eq(cases.kind, kind) : undefined,
    ),
    order: sql.join(
      order.map((column) => (isOpen ? column : sql`${column} desc`)),
      sql`, `,
    ),
  };
}

function heldBy(whose: string): SQL | undefined {
  if (whose === "all") return undefined;
  return whose === "unassigned" ? isNull(cases.assigneeId) : eq(cases.assigneeId, whose);
}
