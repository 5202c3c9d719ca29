import { type Card, type Context, type Day, dayOf, fingerprint, refuse } from "@prokura/core";
import { changes, type Proposal, proposals } from "@prokura/db";
import { and, eq, gt } from "drizzle-orm";

async function approved({ tx, entry }: Context): Promise<Proposal | undefined> {
  if (!entry?.proposalId) return undefined;
  const [proposal] = await tx.select().from(proposals).where(eq(proposals.id, entry.proposalId));
  return proposal;
}

/** "Today" on a card stays the day on which it was drawn. */
export async function askedOn(context: Context): Promise<Day> {
  return dayOf((await approved(context))?.createdAt ?? new Date());
}

/**
 * Where a card was approved: refuses unless it would read the same now, and its invoice, if any, is untouched.
 * The runner only notices changes to what a write itself changes.
 */
export async function requireAsShown(
  context: Context,
  invoiceId: string | undefined,
  rows: Card["rows"],
): Promise<void> {
  const proposal = await approved(context);
  if (!proposal) return;
  const isLater = invoiceId && and(eq(changes.rowId, invoiceId), gt(changes.revision, proposal.seen));
  const isSame = fingerprint(rows) === fingerprint((proposal.card as Card).rows);
  if (isSame && (!isLater || (await context.tx.$count(changes, isLater)) === 0)) return;
  refuse("conflict", {
    de: "Das sähe inzwischen anders aus als auf dieser Karte. Es ist nichts geschehen. Fragen Sie noch einmal, um den neuen Stand zu prüfen.",
    en: "This would no longer be as the card shows it. Nothing has happened. Ask again to check it as it now stands.",
  });
}
