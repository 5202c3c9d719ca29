import { caseEvents, caseUploads } from "@prokura/db";
import { eq } from "drizzle-orm";
import type { Context } from "../action";

/** Grows with whatever happens to a case that the company may see. */
export async function countCaseNews({ tx, actor }: Context): Promise<number> {
  const events = await tx.$count(caseEvents, eq(caseEvents.companyId, actor.companyId));
  return events + (await tx.$count(caseUploads, eq(caseUploads.companyId, actor.companyId)));
}
