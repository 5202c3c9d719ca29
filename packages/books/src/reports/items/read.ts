import type { Cents, Context, Day } from "@prokura/core";
import { type Account, type EntryKind, rowsOf } from "@prokura/db";
import { type SQL, sql } from "drizzle-orm";
import { allOf } from "../../invoices/list/conditions";
import { readPosition, refuseAsUnknownPage, writePosition } from "../../invoices/list/position";
import { signed, totalIn } from "../../ledger/selection";
import { sourcePath } from "../../ledger/sources";
import { dayInView, postingsIn, sumsOver } from "../../ledger/sums";
import { monthStart } from "../../paper/months";
import { monthOf, overlap, type Period } from "../../periods/period";
import { type Contrary, contraryIn, contraryOn, isEntryOf, totalOfContrary } from "../contrary";
import { entriesOver, numberedPostings, type Weights } from "../year-end/numbered";
import { payeeKey, totalOfPayee, withEntryAndRecord } from "./payees";
import { type ItemsQuery, selects } from "./query";
import { goesTo, turnoverOf, weightsFor } from "./turnover";

/** What one entry adds to a figure on one day. */
export interface Item {
  day: Day;
  entry: string;
  kind: EntryKind;
  isReversal: boolean;
  voucher: string;
  party: string | null;
  memo: string | null;
  accounts: Account[];
  amount: Cents;
  sourceId: string | null;
  /** The page of its record, unless that has been deleted. */
  path: string | null;
}

async function setApart(context: Context, { contrary, period, selection }: ItemsQuery): Promise<Contrary[]> {
  return contrary ? contraryIn(await contraryOn(context, period.to), selection) : [];
}

export async function totalOfItems(context: Context, query: ItemsQuery): Promise<Cents> {
  const { view, period, selection, side, payee, contrary, number, direction } = query;
  if (number || direction) {
    const turnover = await turnoverOf(context, query);
    return signed(direction ? turnover[direction] : turnover.debit + turnover.credit, side);
  }
  const apart = totalOfContrary(await setApart(context, query));
  if (contrary === "only") return signed(apart, side);
  const debit =
    payee === undefined
      ? totalIn(await sumsOver(context, view, period), selection)
      : await totalOfPayee(context, query);
  return signed(debit - apart, side);
}

/** Unless the entry and its reversal together leave the figure as it is. */
function isNotCancelledOut({ view, period, selection }: ItemsQuery, weights?: Weights): SQL {
  const pair = sql`ledger_entries.id in (entry.id, other) and ${dayInView[view]} between ${period.from} and ${period.to}`;
  const postings = weights
    ? numberedPostings(weights, pair)
    : sql`postings join ledger_entries on ledger_entries.id = postings.entry_id
        where postings.entry_id in (entry.id, other) and ${pair} and ${selects(selection)}`;
  return sql`(select other is null or 0 <> (select sum(amount) from ${postings})
    from (select coalesce(entry.reverses_id, (select id from ledger_entries where reverses_id = entry.id)) as other offset 0) pair)`;
}

function itemsIn(
  context: Context,
  query: ItemsQuery,
  days: Period,
  { beyond, holders, weights }: { beyond?: SQL; holders?: SQL; weights?: Weights },
  most: number,
): Promise<Item[]> {
  const { view, selection, payee, direction } = query;
  const postings = weights
    ? numberedPostings(weights, entriesOver(context, days))
    : postingsIn(context, view, days);
  const conditions = allOf(
    isNotCancelledOut(query, weights),
    holders,
    payee === undefined ? undefined : sql`${payeeKey} = ${payee}`,
    direction && goesTo(direction, sql`reverses_id is not null`),
  );
  return rowsOf(
    context.tx,
    sql`select day::text, entry_id::text as entry, kind, reverses_id is not null as "isReversal",
          voucher, coalesce(record.name, party, (select name from clients where id = client_id)) as party, memo,
          accounts, amount::float8, source_id as "sourceId",
          case when invoice_id is not null then '/invoices/' || coalesce(correction_id, invoice_id)
            when record.key is not null then coalesce('/bills/' || bill_id, '/bank/transactions/' || transaction_id) end as path
        from (select day, entry_id, sum(amount) as amount, json_agg(account) as accounts
          from ${postings} where ${allOf(selects(selection), beyond)}
          group by day, entry_id having sum(amount) <> 0 order by day desc, entry_id desc offset 0) summed ${withEntryAndRecord}
        where ${conditions}
        order by summed.day desc, entry_id desc limit ${most}`,
  );
}

/** The kept sums say which months have any of its postings, so that no other is searched. */
export function monthsWithItems(
  { tx, actor }: Context,
  { view, selection }: Pick<ItemsQuery, "view" | "selection">,
  { from, to }: Period,
): Promise<{ month: Day }[]> {
  return rowsOf(
    tx,
    sql`select distinct month::text from ledger_sums where company_id = ${actor.companyId} and view = ${view}
        and month between ${monthStart(from)} and ${to} and ${selects(selection)} order by 1 desc`,
  );
}

export function positionIn(after: string): { day: Day; number: string } {
  const position = readPosition(after);
  return "day" in position && /^\d{1,15}$/.test(position.number) ? position : refuseAsUnknownPage();
}

/** A page of them, the newest first. */
export async function readItems(
  context: Context,
  query: ItemsQuery,
  { size, after }: { size: number; after?: string },
): Promise<{ items: Item[]; next?: string }> {
  const last = after ? positionIn(after) : undefined;
  const beyond = last && sql`(day, entry_id) < (${last.day}::date, ${last.number}::bigint)`;
  const left = overlap(query.period, { ...query.period, to: last?.day ?? query.period.to });
  const holders =
    query.contrary && sql`${isEntryOf(await setApart(context, query))} = ${query.contrary === "only"}`;
  const weights = await weightsFor(context, query);
  const found: Item[] = [];
  for (const { month } of await monthsWithItems(context, query, left)) {
    found.push(
      ...(await itemsIn(
        context,
        query,
        overlap(left, monthOf(month)),
        { beyond, holders, weights },
        size + 1 - found.length,
      )),
    );
    if (found.length > size) break;
  }
  const items = found.slice(0, size).map((item) => ({
    ...item,
    path: item.path ?? sourcePath(item),
    accounts: [...new Set(item.accounts)],
    amount: signed(item.amount, query.side),
  }));
  const end = found.length > size ? items.at(-1) : undefined;
  return { items, next: end && writePosition({ day: end.day, number: end.entry }) };
}
