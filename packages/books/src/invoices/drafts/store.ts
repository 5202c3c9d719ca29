import { type Context, refuse } from "@prokura/core";
import { type Invoice, invoices } from "@prokura/db";
import { eq } from "drizzle-orm";
import { inEuros } from "../../paper";
import { findInvoice } from "../find";
import { paperOf } from "../paper-of";

export type Draft = Pick<Invoice, "clientId" | "terms"> &
  Partial<Pick<Invoice, "kind" | "depositIds" | "offerId" | "replacesId">>;

export const isDraft = eq(invoices.status, "draft");

/** The columns that lists read. */
async function amountsOf(
  context: Context,
  draft: Draft,
): Promise<Pick<Invoice, "currency" | "gross" | "grossEuros">> {
  const { currency, totals, exchangeRate } = await paperOf(context, { kind: "invoice", ...draft });
  const isConvertible = currency === "EUR" || exchangeRate !== undefined;
  return {
    currency,
    gross: totals.gross,
    grossEuros: isConvertible ? inEuros(totals.gross, exchangeRate) : 0,
  };
}

/** The one way a draft comes to be: by hand, from an offer, by a recurrence or in place of a cancelled invoice. */
export async function createDraft(context: Context, draft: Draft): Promise<Invoice> {
  const values = { ...draft, ...(await amountsOf(context, draft)), companyId: context.actor.companyId };
  const [stored] = await context.tx.insert(invoices).values(values).returning();
  if (!stored) throw new Error("The draft was not stored.");
  return stored;
}

export async function saveDraft(
  context: Context,
  stored: Invoice,
  changes: Partial<Draft>,
): Promise<Invoice> {
  const draft = { ...stored, ...changes };
  // An undo can take back the kind and leave the deposits that a later edit chose.
  const depositIds = draft.kind === "final" ? draft.depositIds : [];
  const values = { ...changes, depositIds, ...(await amountsOf(context, { ...draft, depositIds })) };
  await context.tx.update(invoices).set(values).where(eq(invoices.id, stored.id));
  return { ...stored, ...values };
}

export async function findDraft(context: Context, ref: string): Promise<Invoice> {
  const invoice = await findInvoice(context, ref);
  if (invoice.status === "draft") return invoice;
  const message = {
    de: `${invoice.number} ist ausgestellt und lässt sich weder ändern noch löschen. Stornieren Sie die Rechnung und schreiben Sie eine neue, oder schreiben Sie einen Teil gut.`,
    en: `${invoice.number} has been issued and can be neither changed nor deleted. Cancel it and write a new one, or credit part of it.`,
  };
  refuse("alreadyIssued", message, { field: "invoice" });
}
