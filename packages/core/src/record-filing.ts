import { announce, type Filing, filings } from "@prokura/db";
import { eq, sql } from "drizzle-orm";
import type { Context } from "./action";
import type { Day } from "./calendar";

export async function findFiling({ tx }: Context, submissionId: string): Promise<Filing | undefined> {
  const [found] = await tx.select().from(filings).where(eq(filings.submissionId, submissionId));
  return found;
}

export interface Proof {
  handedInOn: Day;
  proof: string;
  recordedBy: Filing["way"];
  protocolFileId?: string;
}

/** The one way to say that something was filed. It needs a write's transaction, and no action may call it. */
export function recordFiling(context: Context, submissionId: string, proof: Proof): Promise<void> {
  return updateFiling(context, submissionId, { ...proof, state: "filed", cause: null, errors: null });
}

export function unrecordFiling(context: Context, submissionId: string): Promise<void> {
  const none = { handedInOn: null, proof: null, recordedBy: null };
  return updateFiling(context, submissionId, { ...none, state: "ready" });
}

export async function updateFiling(
  { tx, actor }: Context,
  submissionId: string,
  values: Partial<Filing>,
): Promise<void> {
  await tx
    .update(filings)
    .set({ ...values, updatedAt: sql`now()` })
    .where(eq(filings.submissionId, submissionId));
  await announce(tx, actor.companyId, "deliveries");
}
