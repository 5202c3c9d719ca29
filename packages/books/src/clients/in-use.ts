import { type Context, type Revert, refuse, restoreRows, rowIdsOf, type Text } from "@prokura/core";
import { clients, invoices, ledgerEntries, offers, recurrences } from "@prokura/db";
import { eq, inArray } from "drizzle-orm";
import { withFreeNumbers } from "./numbers";

const documents = [
  [invoices, { de: "Rechnungen oder Entwürfe", en: "invoices or drafts" }],
  [offers, { de: "Angebote", en: "offers" }],
  [recurrences, { de: "wiederkehrende Rechnungen", en: "recurring invoices" }],
  [ledgerEntries, { de: "Buchungen", en: "ledger entries" }],
] as const;

/** One of these clients who has documents, and what kind they are. */
export async function oneInUse(
  { tx }: Context,
  ids: string[],
): Promise<{ name: string; has: Text } | undefined> {
  for (const [table, has] of documents) {
    const [found] = await tx
      .select({ name: clients.name })
      .from(table)
      .innerJoin(clients, eq(clients.id, table.clientId))
      .where(inArray(table.clientId, ids))
      .limit(1);
    if (found) return { ...found, has };
  }
  return undefined;
}

export async function requireUnused(context: Context, ids: string[]): Promise<void> {
  const used = await oneInUse(context, ids);
  if (!used) return;
  refuse("clientInUse", {
    de: `${used.name} lässt sich nicht entfernen, weil es dazu ${used.has.de} gibt. Archivieren Sie den Kunden stattdessen.`,
    en: `${used.name} cannot be removed, because there are ${used.has.en} for them. Archive the client instead.`,
  });
}

/** Says whose documents are in the way, where a broken constraint could only say that something is. */
export const restoreClients: Revert = {
  kind: "restore",
  async run(context, changes) {
    await requireUnused(
      context,
      rowIdsOf(changes.filter(({ path, before }) => path.length === 0 && !before)),
    );
    return restoreRows.run(context, await withFreeNumbers(context.tx, changes));
  },
};
