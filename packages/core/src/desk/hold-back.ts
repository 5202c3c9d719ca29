import { type Delivery, deliveries } from "@prokura/db";
import { and, eq, inArray } from "drizzle-orm";
import type { Context } from "../action";
import { refuse } from "../refusal";

/** Far beyond every timeout and wait of the job, so a delivery that has not moved for this long has lost it. */
export const stalledAfterMs = 15 * 60 * 1000;

export function isHeldBack({ state, cause }: Pick<Delivery, "state" | "cause">): boolean {
  return state === "not_sent" && cause === "obsolete";
}

/** Keeps a submission from going out, if it has not yet. */
export async function holdBack({ tx }: Context, submissionId: string): Promise<void> {
  const isIt = eq(deliveries.submissionId, submissionId);
  const [delivery] = await tx.select().from(deliveries).where(isIt).for("update");
  if (delivery?.state === "sending" && Date.now() - delivery.updatedAt.getTime() < stalledAfterMs) {
    refuse("beingSent", {
      de: "Die Unterlagen werden gerade versendet. Versuchen Sie es gleich noch einmal.",
      en: "The documents are being sent right now. Try again in a moment.",
    });
  }
  await tx
    .update(deliveries)
    .set({ state: "not_sent", cause: "obsolete" })
    .where(and(isIt, inArray(deliveries.state, ["queued", "failed"])));
}
