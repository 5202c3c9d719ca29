import type { Context, OpenRecord } from "@prokura/core";
import { clients, invoices } from "@prokura/db";
import { eq } from "drizzle-orm";
import { z } from "zod";
import { invoiceTitle } from "./words";

/** By numbers, which unlike a name never fit two. */
export async function openInvoice({ tx }: Context, id: string): Promise<OpenRecord | undefined> {
  if (!z.guid().safeParse(id).success) return undefined;
  const [found] = await tx
    .select({ kind: invoices.kind, number: invoices.number, name: clients.name, client: clients.number })
    .from(invoices)
    .innerJoin(clients, eq(clients.id, invoices.clientId))
    .where(eq(invoices.id, id));
  return (
    found && {
      title: invoiceTitle(found, found.name),
      input: { invoice: found.number ?? id, client: String(found.client) },
    }
  );
}
