import { type Proposal, proposals } from "@prokura/db";
import { and, asc, eq } from "drizzle-orm";
import type { Context } from "../action";

export function waitingReviews({ tx, actor }: Context): Promise<Pick<Proposal, "id" | "action">[]> {
  const { id, action, companyId, status, gate } = proposals;
  return tx
    .select({ id, action })
    .from(proposals)
    .where(and(eq(companyId, actor.companyId), eq(status, "pending"), eq(gate, "review")))
    .orderBy(asc(id));
}
