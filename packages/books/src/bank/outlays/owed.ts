import { type Cents, type Context, type Day, sum } from "@prokura/core";
import { rowsOf } from "@prokura/db";
import { sql } from "drizzle-orm";
import { grouped } from "../../grouped";
import { arrayOf } from "../../invoices/list/conditions";
import { privateAccounts } from "../accounts/find";
import { meantBy } from "./names";

/** What stands between the business and one person on the account `private`. */
export interface PersonalBalance {
  /** Null for all that names none of them. */
  name: string | null;
  /** Of what they paid privately. */
  accountId?: string;
  /** What the business owes them. Negative where they owe it. */
  owed: Cents;
  entryIds: number[];
}

interface Moved {
  accountId: string | null;
  party: string;
  isFounder: boolean;
  amount: Cents;
  entryIds: number[];
}

interface Limits {
  until?: Day;
  /** Transactions that do not count. */
  without?: readonly string[];
  withoutOpening?: boolean;
}

/** A transaction's party can be corrected without a new entry, so it is read from there. */
function movedPrivately(
  { tx, actor }: Context,
  { until, without = [], withoutOpening }: Limits,
): Promise<Moved[]> {
  return rowsOf(
    tx,
    sql`select entry.bank_account_id as "accountId", coalesce(transactions.party, entry.party, '') as party,
          entry.kind = 'founding' as "isFounder", sum(postings.amount)::float8 as amount, json_agg(entry.id) as "entryIds"
        from postings join ledger_entries entry on entry.id = entry_id
          left join transactions on transactions.id = entry.transaction_id
        where postings.company_id = ${actor.companyId} and account = 'private'
          and (entry.transaction_id is null or entry.transaction_id <> all(${arrayOf([...without], "uuid")}))
          ${until ? sql`and entry.booked_on <= ${until}` : sql``}
          ${withoutOpening ? sql`and entry.kind <> 'opening'` : sql``}
        group by 1, 2, 3 order by 2`,
  );
}

/** By person: whoever has paid privately or bears founding costs. A payment is theirs if its party is their name. */
export async function personalBalances(context: Context, limits: Limits = {}): Promise<PersonalBalance[]> {
  const moved = await movedPrivately(context, limits);
  const people: { name: string; accountId?: string }[] = (await privateAccounts(context)).map(
    ({ id, holder }) => ({
      name: holder ?? "",
      accountId: id,
    }),
  );
  for (const { isFounder, party } of moved)
    if (isFounder && party && meantBy(party, people).length === 0) people.push({ name: party });

  const byPerson = grouped(moved, ({ accountId, party }) => {
    const holder = people.find((person) => person.accountId === accountId);

    const [named, another] = meantBy(party, people);
    return (holder ?? (another ? undefined : named))?.name ?? "";
  });
  return [...people, { name: null }].map((person) => {
    const own = byPerson.get(person.name ?? "") ?? [];
    const owed = 0 - sum(own.map(({ amount }) => amount));
    return { ...person, owed, entryIds: own.flatMap(({ entryIds }) => entryIds) };
  });
}
