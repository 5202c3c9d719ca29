import type { Context } from "@prokura/core";
import { type Invoice, invoices, type Offer } from "@prokura/db";
import { and, eq, inArray } from "drizzle-orm";

/** The drafts and invoices made from an offer, oldest first, with those that were cancelled. */
export function invoicesFrom({ tx }: Context, { id }: Pick<Offer, "id">): Promise<Invoice[]> {
  return tx
    .select()
    .from(invoices)
    .where(and(eq(invoices.offerId, id), inArray(invoices.kind, ["invoice", "deposit", "final"])))
    .orderBy(invoices.createdAt);
}

export interface Billed {
  deposits: Invoice[];
  /** The draft or invoice that bills all of it, or all that the deposits have left. */
  whole?: Invoice;
}

export function billedBy(made: Invoice[]): Billed {
  const standing = made.filter(({ status }) => status !== "cancelled");
  return {
    deposits: standing.filter(({ kind }) => kind === "deposit"),
    whole: standing.find(({ kind }) => kind !== "deposit"),
  };
}
