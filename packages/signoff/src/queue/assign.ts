import { atDesk, orRefused, type Refused, refuse, refuseAsNotFound, type Staff } from "@prokura/core";
import { cases } from "@prokura/db";
import type { Platform } from "@prokura/services";
import { and, eq, isNotNull, isNull } from "drizzle-orm";
import {
  applyChange,
  type CaseChange,
  type CasesChanged,
  changeCases,
  mostCasesAtOnce,
  type SeenCase,
} from "./change-cases";
import { colleaguesIn, requireAssignable } from "./colleagues";

const assignment = (assigneeId: string | null): CaseChange => ({
  set: { assigneeId },
  event: { kind: "assigned", detail: { assigneeId } },
});

export function assignCases(
  { db }: Platform,
  staff: Staff,
  { cases: seen, assigneeId }: { cases: SeenCase[]; assigneeId: string | null },
): Promise<CasesChanged | Refused> {
  return orRefused(() =>
    atDesk(db, staff, async (tx) => {
      await requireAssignable(tx, assigneeId);
      return changeCases(tx, staff, seen, assignment(assigneeId));
    }),
  );
}

/**
 * Every open case of one colleague, or of nobody. It goes in batches, so that no other work waits for long.
 * A case that someone else has just taken no longer matches, and stays with them.
 */
export function handOverCases(
  { db }: Platform,
  staff: Staff,
  { fromId, assigneeId }: { fromId: string | null; assigneeId: string | null },
): Promise<CasesChanged | Refused> {
  const handOverBatch = (): Promise<number> =>
    atDesk(db, staff, async (tx) => {
      await requireAssignable(tx, assigneeId);
      if (fromId !== null && !(await colleaguesIn(tx)).some(({ id }) => id === fromId)) refuseAsNotFound();
      const held = await tx
        .select({ id: cases.id, companyId: cases.companyId })
        .from(cases)
        .where(and(fromId ? eq(cases.assigneeId, fromId) : isNull(cases.assigneeId), isNotNull(cases.turn)))
        .orderBy(cases.id)
        .limit(mostCasesAtOnce)
        .for("no key update");
      await applyChange(tx, staff, held, assignment(assigneeId));
      return held.length;
    });

  return orRefused(async () => {
    if (fromId === assigneeId) {
      refuse(
        "sameAssignee",
        {
          de: "Dort liegen die Fälle schon. Wählen Sie jemand anderen.",
          en: "The cases are there already. Choose someone else.",
        },
        { field: "assigneeId" },
      );
    }
    let changed = 0;
    let batch: number;
    do {
      batch = await handOverBatch();
      changed += batch;
    } while (batch === mostCasesAtOnce);
    return { outcome: "done", changed, skipped: [] };
  });
}
