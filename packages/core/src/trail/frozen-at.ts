import { changes, flowRecords } from "@prokura/db";
import { and, eq, max } from "drizzle-orm";
import type { Context } from "../action";

/** The revision of the latest Submit that still stands, or 0. */
export async function frozenAt({ tx, actor, company }: Context): Promise<number> {
  if (company.submitted.length === 0) return 0;
  const [found] = await tx
    .select({ revision: max(changes.revision) })
    .from(flowRecords)
    .innerJoin(changes, eq(changes.rowId, flowRecords.id))
    .where(and(eq(flowRecords.companyId, actor.companyId), eq(flowRecords.stage, "submitted")));
  return found?.revision ?? 0;
}
