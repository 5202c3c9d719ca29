import type { Context } from "@prokura/core";
import { type LedgerEntry, ledgerEntries, postings } from "@prokura/db";
import { eq, getTableColumns } from "drizzle-orm";
import type { NewPosting } from "./open-item";
import { type Share, totalOf } from "./shares";

export type Entry = LedgerEntry & { postings: NewPosting[] };
export type NewEntry = Omit<typeof ledgerEntries.$inferInsert, "companyId" | "revision">;

export async function book(
  { tx, actor, revision }: Context,
  entry: NewEntry,
  lines: NewPosting[],
): Promise<void> {
  const { companyId } = actor;
  const made = await tx
    .insert(ledgerEntries)
    .values({ ...entry, companyId, revision })
    .returning({ entryId: ledgerEntries.id });
  const rows = made.flatMap(({ entryId }) => lines.map((line) => ({ ...line, companyId, entryId })));
  if (rows.length > 0) await tx.insert(postings).values(rows);
}

/** All that names this invoice, oldest first. */
export async function entriesOf({ tx }: Context, invoiceId: string): Promise<Entry[]> {
  const { id, companyId, entryId, ...posting } = getTableColumns(postings);
  const rows = await tx
    .select({ entry: ledgerEntries, posting })
    .from(ledgerEntries)
    .leftJoin(postings, eq(entryId, ledgerEntries.id))
    .where(eq(ledgerEntries.invoiceId, invoiceId))
    .orderBy(ledgerEntries.id, id);
  const entries = new Map(rows.map(({ entry }): [number, Entry] => [entry.id, { ...entry, postings: [] }]));
  for (const { entry, posting } of rows) if (posting) entries.get(entry.id)?.postings.push(posting);
  return [...entries.values()];
}

/** Neither a reversal nor reversed. */
export function standing(entries: readonly Entry[]): Entry[] {
  const reversed = new Set(entries.map(({ reversesId }) => reversesId));
  return entries.filter(({ id, reversesId }) => reversesId === null && !reversed.has(id));
}

/** Among the entries of one invoice, the one that cancels it. */
export function cancellationIn(entries: readonly Entry[]): Entry | undefined {
  return entries.find(({ reversesId }) => reversesId === entries[0]?.id);
}

/** By how much these raise what the client owes. */
export function owedBy(lines: readonly NewPosting[]): Pick<Share, "amount" | "original"> {
  return totalOf(lines.filter(({ account }) => account === "receivables"));
}
