import {
  type Access,
  atDesk,
  type Context,
  type Desk,
  refuseAsNotFound,
  type Staff,
  type Text,
} from "@prokura/core";
import { type Case, cases, type Delivery, deliveries, type Sql } from "@prokura/db";
import type { Platform } from "@prokura/services";
import { eq } from "drizzle-orm";
import { isBuiltOn, stillStands } from "../delivery";
import { loadSubmission, type Stored } from "../stored-submission";

/** All that decides what can be done with a case. */
export interface Situation {
  current: Case;
  desk: Desk;
  stored: Stored;
  delivery?: Delivery;
  /** Its latest submission stands, and so the answers are frozen. */
  stands: boolean;
  isBuiltOn: boolean;
  whyFinal?: Text;
  sendsMail: boolean;
}

export async function loadCase(tx: Sql, caseId: string): Promise<Case> {
  const [found] = await tx.select().from(cases).where(eq(cases.id, caseId));
  return found ?? refuseAsNotFound();
}

/** Staff act in a company only by way of something that the desk's policies show them. */
export function asStaffIn({ companyId }: { companyId: string }): Access {
  return { actor: { companyId, userId: null, via: "ops", actions: [] }, roles: [] };
}

export function caseAtDesk({ db }: Platform, staff: Staff, caseId: string): Promise<Case> {
  return atDesk(db, staff, (tx) => loadCase(tx, caseId));
}

export async function situationOf(platform: Platform, context: Context, current: Case): Promise<Situation> {
  const stored = await loadSubmission(platform, context.tx, current.companyId, current.submissionId);
  const desk = stored.submission.desk ?? refuseAsNotFound();
  const [delivery] = await context.tx
    .select()
    .from(deliveries)
    .where(eq(deliveries.submissionId, stored.row.id));
  return {
    current,
    desk,
    stored,
    delivery,
    stands: await stillStands(context, stored),
    isBuiltOn: await isBuiltOn(context, stored),
    whyFinal: await desk.whyFinal(context, current),
    sendsMail: platform.settings.smtp !== undefined,
  };
}
