import { dayOf, type Host, type Member, refuseAsNotFound, writing } from "@prokura/core";
import { documentRequests } from "@prokura/db";
import { eq } from "drizzle-orm";
import { asBookkeeper } from "../../audience";

/** The client's word that the documents without a transaction are handed in, or that they are not after all. */
export function reportHandedIn(
  host: Host,
  person: Member,
  { requestId, isHandedIn }: { requestId: string; isHandedIn: boolean },
): Promise<void> {
  return writing(host, asBookkeeper(person), { action: "request.hand_in" }, async ({ tx }) => {
    const found = await tx
      .update(documentRequests)
      .set({ handedInOn: isHandedIn ? dayOf(new Date()) : null })
      .where(eq(documentRequests.id, requestId))
      .returning({ id: documentRequests.id });
    if (found.length === 0) refuseAsNotFound();
  });
}
