import { type Cents, type Context, type Day, dayOf } from "@prokura/core";
import { type Invoice, invoiceSums, invoices } from "@prokura/db";
import { and, desc, eq, inArray, type SQL, sql } from "drizzle-orm";

export interface Owed {
  /** In euros. */
  open: Cents;
  overdue: Cents;
}

type InvoiceLine = Pick<
  Invoice,
  "id" | "number" | "kind" | "status" | "issuedOn" | "dueOn" | "currency" | "gross" | "open"
>;

/** What each of these clients still has to pay. Whoever owes nothing is absent. */
export async function owedBy(
  { tx }: Context,
  ids: string[],
  today: Day = dayOf(new Date()),
): Promise<Map<string, Owed>> {
  if (ids.length === 0) return new Map();
  const { scopeId, open, dueOn } = invoiceSums;
  const total = (where: SQL): SQL<Cents> =>
    sql`coalesce(sum(${open}) filter (where ${where}), 0)`.mapWith(Number);
  const rows = await tx
    .select({ id: scopeId, open: total(sql`true`), overdue: total(sql`${dueOn} < ${today}`) })
    .from(invoiceSums)
    .where(and(inArray(scopeId, ids), sql`span = 'day' and status = 'open'`))
    .groupBy(scopeId);
  return new Map(rows.map(({ id, ...owed }) => [id, owed]));
}

/** Drafts first, since they have no date yet. */
export function latestInvoices({ tx }: Context, clientId: string, limit: number): Promise<InvoiceLine[]> {
  const { id, number, kind, status, issuedOn, dueOn, currency, gross, open } = invoices;
  return tx
    .select({ id, number, kind, status, issuedOn, dueOn, currency, gross, open })
    .from(invoices)
    .where(eq(invoices.clientId, clientId))
    .orderBy(desc(issuedOn), desc(number))
    .limit(limit);
}
