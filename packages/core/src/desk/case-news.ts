import { caseEvents } from "@prokura/db";
import { count, eq } from "drizzle-orm";
import type { Context } from "../action";

/** Grows with whatever happens to a case that the company may see. */
export async function countCaseNews({ tx, actor }: Context): Promise<number> {
  const [found] = await tx
    .select({ events: count() })
    .from(caseEvents)
    .where(eq(caseEvents.companyId, actor.companyId));
  return found?.events ?? 0;
}
