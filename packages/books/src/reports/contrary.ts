import { type Cents, type Context, type Day, sum } from "@prokura/core";
import { bankAccounts, rowsOf } from "@prokura/db";
import { and, eq, notInArray, type SQL, sql } from "drizzle-orm";
import { isCompany } from "../bank/categorising/core/knowledge";
import { keptTotals, totalsOf } from "../bank/list/totals";
import { personalBalances } from "../bank/outlays/owed";
import { arrayOf } from "../invoices/list/conditions";
import type { Selection } from "../ledger/selection";
import { totalOf } from "../ledger/shares";
import { openingsOwn } from "../opening/load";
import { loadSeller } from "../settings/load";
import { accountsAt } from "./places";

// § 246(2) HGB: a debt is not set off against an asset, though the two share an account of the ledger.

/** An overdrawn bank account, an overpaid invoice or bill, or a shareholder who owes money. A debit is positive. */
export interface Contrary {
  /** Of the account or the document. A person has `entryIds` instead. */
  id?: string;
  entryIds?: number[];
  account: "bank" | "receivables" | "payables" | "private";
  amount: Cents;
}

/** Whose balance the postings of an `entry` are. */
const holderOfEntry = sql`coalesce(entry.invoice_id, entry.bill_id, entry.bank_account_id)`;

/** Whether an `entry` belongs to one of these. */
export function isEntryOf(some: readonly Contrary[]): SQL {
  const holders = arrayOf(
    some.flatMap(({ id }) => id ?? []),
    "uuid",
  );
  const entries = `{${some.flatMap(({ entryIds = [] }) => entryIds)}}`;
  return sql`(coalesce(${holderOfEntry} = any(${holders}), false) or entry.id = any(${entries}::text::bigint[]))`;
}

export function contraryIn(all: readonly Contrary[], { accounts }: Selection): Contrary[] {
  return all.filter(({ account }) => accounts?.includes(account));
}

export const totalOfContrary = (some: readonly Contrary[]): Cents => sum(some.map(({ amount }) => amount));

function balanceOf(entries: SQL, account: Contrary["account"], day: Day): SQL {
  return sql`select sum(amount)::float8 as amount from ledger_entries entry,
      lateral (select * from postings where entry_id = entry.id offset 0) postings
    where ${entries} and booked_on <= ${day} and account = any(${arrayOf(accountsAt("booked", account), "text")})`;
}

const documents = {
  receivables: { table: sql`invoices`, column: sql`invoice_id`, isOverpaid: sql`amount < 0` },
  payables: { table: sql`bills`, column: sql`bill_id`, isOverpaid: sql`amount > 0` },
};

/** Only one that is overpaid now, or has changed since, can have been on that day. */
async function overpaid(
  { tx, actor }: Context,
  account: keyof typeof documents,
  day: Day,
): Promise<Contrary[]> {
  const { table, column, isOverpaid } = documents[account];
  const rows = await rowsOf<Omit<Contrary, "account">>(
    tx,
    sql`select id, amount from (
          select id from ${table} where company_id = ${actor.companyId} and open < 0
          union select ${column} from ledger_entries
            where company_id = ${actor.companyId} and booked_on > ${day} and ${column} is not null
        ) document, lateral (${balanceOf(sql`${column} = document.id`, account, day)}) balance where ${isOverpaid}`,
  );
  return rows.map((row) => ({ ...row, account }));
}

/** The ledger has all of a booked transaction, and of any other what is matched. One account needs no setting apart. */
async function overdrawn(context: Context, day: Day): Promise<Contrary[]> {
  const { tx, actor } = context;
  const accounts = await tx
    .select()
    .from(bankAccounts)
    .where(
      and(eq(bankAccounts.companyId, actor.companyId), notInArray(bankAccounts.kind, ["cash", "private"])),
    );
  if (accounts.length < 2) return [];
  const partly = await rowsOf<{ id: string; amount: Cents | null }>(
    tx,
    sql`select account_id as id, balance.amount from transactions,
          lateral (${balanceOf(sql`transaction_id = transactions.id`, "bank", day)}) balance
        where company_id = ${actor.companyId} and status not in ('booked', 'checked')
          and id in (select transaction_id from matches)`,
  );
  const opened = (await openingsOwn(context)).filter(({ bookedOn }) => bookedOn <= day);
  const found: Contrary[] = [];
  for (const account of accounts) {
    const { all, unbooked } = totalsOf(await keptTotals(context, { to: day, status: "all", account }));
    const booked = all.moneyIn - all.moneyOut - (unbooked.moneyIn - unbooked.moneyOut);
    const atStart = opened.flatMap(({ bankAccountId, postings }) =>
      bankAccountId === account.id ? postings : [],
    );
    const amount =
      booked +
      totalOf(atStart.filter((one) => one.account === "bank")).amount +
      sum(partly.map((one) => (one.id === account.id ? (one.amount ?? 0) : 0)));
    if (amount < 0) found.push({ id: account.id, account: "bank", amount });
  }
  return found;
}

/** What a person takes out of their own business is no claim. */
async function owing(context: Context, day: Day): Promise<Contrary[]> {
  if (!isCompany((await loadSeller(context)).company)) return [];
  return (await personalBalances(context, { until: day }))
    .filter(({ owed }) => owed < 0)
    .map(({ owed, entryIds }) => ({ account: "private", amount: -owed, entryIds }));
}

export async function contraryOn(context: Context, day: Day): Promise<Contrary[]> {
  return [
    ...(await overdrawn(context, day)),
    ...(await overpaid(context, "receivables", day)),
    ...(await overpaid(context, "payables", day)),
    ...(await owing(context, day)),
  ];
}
