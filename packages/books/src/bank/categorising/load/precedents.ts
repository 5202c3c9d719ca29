import { type Context, sum } from "@prokura/core";
import { type Transaction, transactions } from "@prokura/db";
import { type SQL, sql } from "drizzle-orm";
import { undivided } from "../../../categories";
import { arrayOf } from "../../../invoices/list/conditions";
import { withoutReceipts } from "../../matching/receipt-values";
import { mayBeRefund, refundDays } from "../core/by-refund";
import { firstLook, type Look } from "../core/first-look";
import type { Business, Payment } from "../core/knowledge";
import { emptyMemory, type Memory, mostUnderOneName, type Precedent } from "../core/memory";

/** A transaction, or a payment that is only described. */
export type Asked = Payment & Pick<Transaction, "id" | "partyKey">;

export interface Sighted<Row extends Asked = Transaction> {
  row: Row;
  look: Look;
}

// Each look-up is bounded and has an index, so a row costs the same however long the history is.
const [mostRecent, mostOfOneParty, mostToRefund] = [300, 12, 6];

/** They give the habits, and know a party by its IBAN or brand where its name is spelt anew. */
function latestChecked(companyId: string): SQL {
  return sql`(select id from transactions where company_id = ${companyId} and status = 'checked'
    order by booked_on desc limit ${sql.raw(String(mostRecent))})`;
}

function ofSameParties(companyId: string, all: readonly Sighted<Asked>[]): SQL {
  const depths = new Map<string, number>();
  for (const { row, look } of all) {
    const depth = look.isManySided || look.middleman ? mostUnderOneName : mostOfOneParty;
    depths.set(row.partyKey, Math.max(depth, depths.get(row.partyKey) ?? 0));
  }
  const [keys, most] = [
    arrayOf([...depths.keys()], "text"),
    arrayOf([...depths.values()].map(String), "int"),
  ];
  return sql`select id from unnest(${keys}, ${most}) party (key, most), lateral (
    select id from transactions where company_id = ${companyId} and party_key = key
      and (status = 'checked' or reason ->> 'by' = 'assistant')
    order by booked_on desc limit most) latest`;
}

function thatMayBeRefunded(companyId: string, all: readonly Sighted<Asked>[]): SQL {
  const refunds = all
    .filter(({ look }) => mayBeRefund(look))
    .map(({ row }) => ({ key: row.partyKey, day: row.bookedOn, back: -row.amount }));
  const earlier = (same: SQL): SQL => sql`(select id from transactions
    where company_id = ${companyId} and ${same} and booked_on between day - ${refundDays}::int and day
    order by booked_on desc limit ${sql.raw(String(mostToRefund))})`;
  return sql`select id from json_to_recordset(${JSON.stringify(refunds)}::text::json) refund (key text, day date, back bigint),
    lateral (${earlier(sql`party_key = key`)} union all ${earlier(sql`amount = back`)}) earlier`;
}

function whoSaid({ status, reason }: Transaction): Precedent["by"] {
  if (status === "checked") return "person";
  return reason?.by === "assistant" ? "assistant" : "categoriser";
}

/** The booked transactions that bear on these. One that pays an invoice or a bill, even in part, teaches nothing. */
export async function loadMemory(
  { tx, actor: { companyId } }: Context,
  business: Business,
  all: readonly Sighted<Asked>[],
): Promise<Memory> {
  const wanted = [latestChecked(companyId), ofSameParties(companyId, all), thatMayBeRefunded(companyId, all)];
  const rows = await tx
    .select()
    .from(transactions)
    .where(sql`id = any (array(${sql.join(wanted, sql` union `)}))`);
  rows.sort((one, other) => one.bookedOn.localeCompare(other.bookedOn) || one.number - other.number);
  const [memory, inQuestion] = [emptyMemory(), new Set(all.map(({ row }) => row.id))];
  for (const row of rows) {
    const { id, status, parts, amount } = row;
    const isWhole = parts.length > 0 && sum(parts.map((part) => part.amount)) === amount;
    if (!isWhole || status === "suggested" || inQuestion.has(id)) continue;
    // One receipt's rate holds for the next, but its mixture of rates does not.
    const whole = undivided(parts);
    memory.add(firstLook(row, business), whole.length > 1 ? withoutReceipts(whole) : whole, whoSaid(row));
  }
  return memory;
}
