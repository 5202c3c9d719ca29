import { orRefused, refuse } from "@prokura/core";
import { deliveries } from "@prokura/db";
import type { Platform } from "@prokura/services";
import { eq, sql } from "drizzle-orm";
import { standingOf } from "./delivery";
import type { Done } from "./membership";
import type { Person } from "./person";
import { writingAbout } from "./stored-submission";

/** A person's word that a business's mail reached its recipient without us, or that it did not after all. */
export function recordByHand(
  platform: Platform,
  person: Person,
  { submissionId, isSent }: { submissionId: string; isSent: boolean },
): Promise<Done> {
  const action = isSent ? "submission.sent_by_hand" : "submission.not_sent_by_hand";
  return orRefused(() =>
    writingAbout(platform, person, { submissionId, action }, async (context, stored) => {
      const standing = await standingOf(platform, context, stored);
      if (!standing || !(isSent ? standing.maySendByHand : standing.delivery.byHandAt)) {
        refuse("nothingToRecord", {
          de: "Der Stand dieser E-Mail hat sich inzwischen geändert.",
          en: "Where this email stands has changed in the meantime.",
        });
      }
      await context.tx
        .update(deliveries)
        .set({ byHandAt: isSent ? sql`now()` : null })
        .where(eq(deliveries.submissionId, submissionId));
      return { outcome: "done" } as const;
    }),
  );
}
