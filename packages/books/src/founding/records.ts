import { type Cents, type Context, type Day, sum } from "@prokura/core";
import { type Account, ledgerEntries, rowsOf } from "@prokura/db";
import { sql } from "drizzle-orm";
import { grouped } from "../grouped";
import { arrayOf } from "../invoices/list/conditions";
import { type AnyEntry, entriesWhere, standing } from "../ledger/journal";
import type { NewPosting } from "../ledger/open-item";
import { totalOf } from "../ledger/shares";
import { sourcePath } from "../ledger/sources";
import { type CapitalPayment, type Cost, euros, type Recorded } from "./rules";

// Capital and founding costs are read from the ledger, so it makes no difference how or in what order they got there.

export type Located<One> = One & { path: string | null };

/** By the record that they come from. Balances from earlier books are settled as they are stated. */
async function entriesOn(
  context: Context,
  account: "shareCapital" | "foundingCosts",
): Promise<Map<string, AnyEntry[]>> {
  const touching = sql`select entry_id from postings
    where company_id = ${context.actor.companyId} and account = ${sql.raw(`'${account}'`)}`;
  const entries = await entriesWhere(
    context,
    sql`${ledgerEntries.id} = any(array(${touching})) and ${ledgerEntries.kind} not in ('founding', 'opening')`,
  );
  return grouped(
    standing(entries),
    ({ sourceId, transactionId, billId }) => sourceId ?? transactionId ?? billId ?? "",
  );
}

interface Source {
  id: string;
  /** Its own, which may lie before the deed. */
  day: Day;
  party: string | null;
  paidBy: Cost["paidBy"];
}

async function sourcesOf({ tx }: Context, recordIds: string[]): Promise<Map<string, Source>> {
  const ids = arrayOf(recordIds, "uuid");
  const paid = sql`select holder as name, -sum(coalesce(matches.euros, matches.amount)) as amount
    from bill_payments join matches on bill_payment_id = bill_payments.id
      join transactions on transactions.id = transaction_id join bank_accounts on bank_accounts.id = account_id
    where bill_id = bills.id and holder is not null group by holder order by holder`;
  const rows = await rowsOf<Source>(
    tx,
    sql`select transactions.id, booked_on::text as day, party, case when holder is null then '[]'
            else json_build_array(json_build_object('name', holder, 'amount', -amount)) end as "paidBy"
          from transactions join bank_accounts on bank_accounts.id = account_id where transactions.id = any(${ids})
        union all select id, issued_on::text, null, to_json(array(select paid from (${paid}) paid))
          from bills where id = any(${ids})`,
  );
  return new Map(rows.map((row) => [row.id, row]));
}

function pathOf(entry: AnyEntry): string | null {
  if (entry.transactionId) return `/bank/transactions/${entry.transactionId}`;
  return entry.billId ? `/bills/${entry.billId}` : sourcePath(entry);
}

type Found = Located<Recorded> & Pick<Source, "day" | "paidBy"> & { entries: AnyEntry[] };

/** The earliest first. */
async function recordsOn(context: Context, account: "shareCapital" | "foundingCosts"): Promise<Found[]> {
  const byRecord = await entriesOn(context, account);
  const sources = byRecord.size > 0 ? await sourcesOf(context, [...byRecord.keys()]) : undefined;
  const found = [...byRecord].flatMap(([id, entries]): Found[] => {
    const first = entries.find(({ kind }) => kind !== "billPayment") ?? entries[0];
    if (!first) return [];
    const { day = first.bookedOn, party, paidBy = [] } = sources?.get(id) ?? {};
    const { voucher, bookedOn } = first;
    return [
      { id, voucher, bookedOn, day, party: party ?? first.party ?? "", paidBy, entries, path: pathOf(first) },
    ];
  });
  const isTaxed = ({ entries }: Found): number =>
    Number(entries[0]?.postings.some(({ part }) => part === "tax"));
  return found.sort(
    (one, other) =>
      one.day.localeCompare(other.day) ||
      isTaxed(other) - isTaxed(one) ||
      one.voucher.localeCompare(other.voucher, "de", { numeric: true }),
  );
}

const totalOn = (account: Account, entries: readonly AnyEntry[]): Cents =>
  totalOf(entries.flatMap(({ postings }) => postings.filter((posting) => posting.account === account)))
    .amount;

export async function loadCapitalPayments(context: Context): Promise<Located<CapitalPayment>[]> {
  return (await recordsOn(context, "shareCapital"))
    .map(({ entries, day: _, paidBy: __, ...record }) => ({
      ...record,
      amount: 0 - totalOn("shareCapital", entries),
    }))
    .filter(({ amount }) => amount !== 0);
}

/** A net is followed by its tax. Tax that the buyer owes is no part of the price. */
function costPostings({ postings }: AnyEntry): NewPosting[] {
  return postings.flatMap((posting, at) => {
    if (posting.account !== "foundingCosts") return [];
    const next = postings[at + 1];
    if (posting.taxCase !== "purchase")
      return { ...posting, taxCase: null, rate: null, part: null, sollOn: null, istOn: null };
    return next?.account === "inputVat" && next.taxCase === "purchase" ? [posting, next] : posting;
  });
}

/** One for each account and rate, on the last day on which more of it was taxed than taken back. */
function summedUp(all: readonly NewPosting[]): NewPosting[] {
  const alike = grouped(all, ({ account, ownAccountId, rate }) => `${rate} ${account} ${ownAccountId}`);
  return [...alike.values()]
    .flatMap(([first, ...others]) => {
      if (!first) return [];
      const { amount } = totalOf([first, ...others]);
      const days = [...grouped([first, ...others], ({ sollOn }) => sollOn)]
        .filter(([, some]) => sum(some.map((one) => one.amount)) * amount > 0)
        .map(([day]) => day);
      const taxedOn = days.sort().at(-1) ?? null;
      return amount === 0
        ? []
        : { ...first, ...euros(amount), sollOn: taxedOn, istOn: taxedOn, cashOn: null };
    })
    .sort((one, other) => (other.rate ?? 0) - (one.rate ?? 0));
}

export async function loadCosts(context: Context): Promise<Located<Cost>[]> {
  return (await recordsOn(context, "foundingCosts"))
    .map(({ entries, day: _, ...record }) => ({
      ...record,
      postings: summedUp(entries.flatMap(costPostings)),
    }))
    .filter(({ postings }) => postings.length > 0);
}
