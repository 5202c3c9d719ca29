import { type Context, refuseAsNotFound } from "@prokura/core";
import { deliveries, submissions } from "@prokura/db";
import { and, desc, eq, isNotNull } from "drizzle-orm";
import type { Founding } from "./columns";
import type { StepView } from "./view";

export interface NotaryRequest {
  submissionId: string;
  /** Who holds it, until it is on its way to the notary. */
  heldBy?: StepView["turn"];
}

const staff = {
  isOwn: false,
  who: { de: "Unser Team prüft Ihre Angaben", en: "Our team is checking your answers" },
};
const founder = {
  isOwn: true,
  who: {
    de: "Sie: Sorgen Sie dafür, dass das Notariat Ihr Paket bekommt",
    en: "You: make sure that the notary gets your package",
  },
};

export async function loadRequest({ tx, actor }: Context, founding: Founding): Promise<NotaryRequest> {
  const { recordId, staffCase, passed } = founding;
  const [latest = refuseAsNotFound()] = await tx
    .select({ submissionId: submissions.id, heldForStaff: submissions.heldForStaff, state: deliveries.state })
    .from(submissions)
    .leftJoin(deliveries, eq(deliveries.submissionId, submissions.id))
    .where(
      and(
        eq(submissions.companyId, actor.companyId),
        eq(submissions.kind, "incorporation"),
        eq(submissions.subject, recordId),
        isNotNull(submissions.submittedAt),
      ),
    )
    .orderBy(desc(submissions.submittedAt))
    .limit(1);
  const { submissionId, heldForStaff, state } = latest;
  if (passed.withNotary || state === "queued" || state === "sending" || state === "sent")
    return { submissionId };
  return { submissionId, heldBy: heldForStaff && staffCase?.state === "open" ? staff : founder };
}
