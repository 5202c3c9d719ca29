import type { Cents, Context, Day } from "@prokura/core";
import { type Posting, rowsOf } from "@prokura/db";
import { type SQL, sql } from "drizzle-orm";
import { patternOf } from "../bank/list/word-pattern";
import { allOf } from "../invoices/list/conditions";
import { writePosition } from "../invoices/list/position";
import { amountIn, looksLikeMoney } from "../invoices/list/search";
import type { Selection } from "../ledger/selection";
import { sourcePath } from "../ledger/sources";
import { monthOf, overlap, type Period } from "../periods/period";
import { selects } from "../reports/items/query";
import { type Item, monthsWithItems, positionIn } from "../reports/items/read";

export const entryKinds = {
  manual: sql`kind = 'manual'`,
  payroll: sql`kind in ('payroll', 'wagePayment')`,
  reversals: sql`reverses_id is not null`,
};

export interface EntryFilter {
  period: Period;
  /** Only entries with such a posting. */
  selection?: Selection;
  kind?: keyof typeof entryKinds;
  search?: string;
}

export type JournalLine = Pick<Posting, "account" | "ownAccountId" | "taxCase" | "rate" | "part" | "amount">;

export interface JournalEntry extends Omit<Item, "accounts" | "amount"> {
  isReversed: boolean;
  /** Added up, so that postings which only carry a day for VAT or cash do not show. */
  lines: JournalLine[];
}

const partyOfEntry = sql`coalesce(party, (select name from clients where id = client_id))`;
const memoOfEntry = sql`(select left(memo, 300) from transactions where id = transaction_id)`;
const mostWords = 6;

function searchFor(typed: string): SQL {
  const amount = amountIn(typed);
  const hasAmount =
    amount === undefined
      ? sql`false`
      : sql`(select bool_or(abs(amount) = ${amount}) from postings where entry_id = entry.id)`;
  if (amount !== undefined && looksLikeMoney(typed)) return hasAmount;
  // "M-1" means that entry, and not M-10 to M-19 too.
  const [, letter, number] = /^([mu])[- ]?(\d+)$/i.exec(typed) ?? [];
  if (letter) return sql`voucher = ${`${letter.toUpperCase()}-${number}`}`;
  const words = typed.split(/\s+/).filter((word) => /[\p{L}\d]/u.test(word));
  const text = sql`concat_ws(' ', voucher, ${partyOfEntry}, ${memoOfEntry})`;
  const found = words.slice(0, mostWords).map((word) => sql`${text} ~ ${patternOf(word)}`);
  return sql`(${hasAmount} or ${found.length > 0 ? allOf(...found) : sql`false`})`;
}

/** Subqueries, so that each entry looks up its own rows however stale the planner's statistics are. */
async function entriesWhere({ tx, actor }: Context, condition: SQL, most: number): Promise<JournalEntry[]> {
  const found = await rowsOf<JournalEntry>(
    tx,
    sql`select booked_on::text as day, id::text as entry, kind, voucher, source_id as "sourceId",
          ${partyOfEntry} as party, ${memoOfEntry} as memo, reverses_id is not null as "isReversal",
          (select id from ledger_entries where reverses_id = entry.id) is not null as "isReversed",
          coalesce('/invoices/' || coalesce(correction_id, invoice_id),
            (select '/bills/' || id from bills where id = bill_id),
            (select '/bank/transactions/' || id from transactions where id = transaction_id)) as path,
          (select coalesce(json_agg(line order by amount < 0, first), '[]') from (
            select account, own_account_id as "ownAccountId", tax_case as "taxCase", rate, part,
              sum(amount) as amount, min(id) as first
            from postings where entry_id = entry.id group by 1, 2, 3, 4, 5 having sum(amount) <> 0) line) as lines
        from (select * from ledger_entries entry where company_id = ${actor.companyId} and ${condition}
          order by booked_on desc, id desc limit ${most}) entry
        order by booked_on desc, entry.id desc`,
  );
  return found.map((entry) => ({ ...entry, path: entry.path ?? sourcePath(entry) }));
}

/** All that a record of the ledger's own has posted, the newest first. */
export function entriesOfSource(context: Context, id: string): Promise<JournalEntry[]> {
  return entriesWhere(context, sql`source_id = ${id}`, 100);
}

const amountOn = (selection: Selection): SQL =>
  sql`(select sum(amount) from postings where entry_id = entry.id and ${selects(selection)})`;

/** What was posted to an account on the day of an entry, but after it. */
export async function postedAfter(
  { tx, actor }: Context,
  selection: Selection,
  { day, entry }: { day: Day; entry: string },
): Promise<Cents> {
  const [found] = await rowsOf<{ amount: Cents | null }>(
    tx,
    sql`select sum(${amountOn(selection)})::float8 as amount from ledger_entries entry
        where company_id = ${actor.companyId} and booked_on = ${day} and id > ${entry}::bigint`,
  );
  return found?.amount ?? 0;
}

/** A page of the journal, the newest first. It reads month by month, and only months that have such postings. */
export async function readEntries(
  context: Context,
  { period, selection, kind, search }: EntryFilter,
  { size, after }: { size: number; after?: string },
): Promise<{ entries: JournalEntry[]; next?: string }> {
  const last = after ? positionIn(after) : undefined;
  const left = overlap(period, { ...period, to: last?.day ?? period.to });
  const condition = allOf(
    last && sql`(booked_on, id) < (${last.day}::date, ${last.number}::bigint)`,
    kind && entryKinds[kind],
    selection && sql`${amountOn(selection)} <> 0`,
    search ? searchFor(search) : undefined,
  );
  const found: JournalEntry[] = [];
  for (const { month } of await monthsWithItems(
    context,
    { view: "booked", selection: selection ?? {} },
    left,
  )) {
    const { from, to } = overlap(left, monthOf(month));
    const inMonth = sql`booked_on between ${from} and ${to} and ${condition}`;
    found.push(...(await entriesWhere(context, inMonth, size + 1 - found.length)));
    if (found.length > size) break;
  }
  const end = found.length > size ? found[size - 1] : undefined;
  return { entries: found.slice(0, size), next: end && writePosition({ day: end.day, number: end.entry }) };
}
