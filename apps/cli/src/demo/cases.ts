import { type Case, cases } from "@prokura/db";
import type { Person } from "@prokura/signoff";
import { assignCases } from "@prokura/signoff/queue";
import { eq } from "drizzle-orm";
import { accepted, type SampleStaff, type Stage } from "./stage";

/** No sample company has more than one. */
export async function caseOf({ platform }: Stage, { companyId }: Person): Promise<Case> {
  const [found] = await platform.db.unsafeOwner.select().from(cases).where(eq(cases.companyId, companyId));
  if (!found) throw new Error("A sample company has no case.");
  return found;
}

/** Cases are handed out in turn, so it is fetched from whichever real member of staff got it. */
export async function claimCase(stage: Stage, company: Person, { staffId }: SampleStaff): Promise<void> {
  const { id, version, assigneeId } = await caseOf(stage, company);
  if (assigneeId === staffId) return;
  const assignment = { cases: [{ id, version }], assigneeId: staffId };
  accepted("assignment", await assignCases(stage.platform, { staffId }, assignment));
}
