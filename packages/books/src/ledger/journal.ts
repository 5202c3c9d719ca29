import type { Context } from "@prokura/core";
import {
  type EntryKind,
  type InvoiceEntryKind,
  type LedgerEntry,
  ledgerEntries,
  type Posting,
  postings,
} from "@prokura/db";
import { eq, getTableColumns, type SQL, sql } from "drizzle-orm";
import type { NewPosting } from "./open-item";
import { type Share, totalOf } from "./shares";

export type Entry<Kind = InvoiceEntryKind> = LedgerEntry & { kind: Kind; postings: NewPosting[] };
export type AnyEntry = Entry<EntryKind>;
export type NewEntry = Omit<typeof ledgerEntries.$inferInsert, "companyId" | "revision">;

export type Unbooked = NewEntry & { postings: NewPosting[] };

const entriesAtOnce = 200;

export function book(context: Context, entry: NewEntry, lines: NewPosting[]): Promise<void> {
  return bookAll(context, [{ ...entry, postings: lines }]);
}

export async function bookAll({ tx, actor, revision }: Context, entries: readonly Unbooked[]): Promise<void> {
  const { companyId } = actor;
  for (let from = 0; from < entries.length; from += entriesAtOnce) {
    const some = entries.slice(from, from + entriesAtOnce);
    const made = await tx
      .insert(ledgerEntries)
      .values(some.map(({ postings: _, ...entry }) => ({ ...entry, companyId, revision })))
      .returning({ entryId: ledgerEntries.id });
    const rows = made.flatMap(
      ({ entryId }, at) => some[at]?.postings.map((line) => ({ ...line, companyId, entryId })) ?? [],
    );
    // As one JSON value, since a statement takes only so many parameters and an entry's postings must share one.
    if (rows.length > 0) await tx.execute(insertPostings(rows));
  }
}

function insertPostings(rows: (NewPosting & Pick<Posting, "companyId" | "entryId">)[]): SQL {
  return sql`insert into postings (company_id, entry_id, account, own_account_id, amount, original, tax_case, rate, part, soll_on, ist_on, cash_on)
    select * from json_to_recordset(${JSON.stringify(rows)}::text::json) as given (
      "companyId" uuid, "entryId" bigint, account text, "ownAccountId" uuid, amount bigint, original bigint,
      "taxCase" text, rate smallint, part text, "sollOn" date, "istOn" date, "cashOn" date)`;
}

/** All that names this invoice, oldest first. */
export function entriesOf(context: Context, invoiceId: string): Promise<Entry[]> {
  return entriesWhere(context, eq(ledgerEntries.invoiceId, invoiceId)) as Promise<Entry[]>;
}

export async function entriesWhere({ tx }: Context, condition: SQL): Promise<AnyEntry[]> {
  const { id, companyId, entryId, ...posting } = getTableColumns(postings);
  const rows = await tx
    .select({ entry: ledgerEntries, posting })
    .from(ledgerEntries)
    .leftJoin(postings, eq(entryId, ledgerEntries.id))
    .where(condition)
    .orderBy(ledgerEntries.id, id);
  const entries = new Map(
    rows.map(({ entry }): [number, AnyEntry] => [entry.id, { ...entry, postings: [] }]),
  );
  for (const { entry, posting } of rows) {
    if (!posting) continue;
    const { ownAccountId, ...plain } = posting;
    entries.get(entry.id)?.postings.push(ownAccountId ? { ...plain, ownAccountId } : plain);
  }
  return [...entries.values()];
}

/** Neither a reversal nor reversed. */
export function standing<One extends AnyEntry>(entries: readonly One[]): One[] {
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
