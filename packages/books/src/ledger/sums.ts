import { addDays, type Cents, type Context, type Day } from "@prokura/core";
import { type LedgerView, type Posting, rowsOf } from "@prokura/db";
import { type SQL, sql } from "drizzle-orm";
import { monthStart } from "../paper/months";
import type { Period } from "../periods/period";

/** What the postings of one kind come to in one month. A debit is positive. */
export interface LedgerSum extends Pick<Posting, "account" | "ownAccountId" | "taxCase" | "rate" | "part"> {
  month: Day;
  amount: Cents;
}

/** For a balance: no entry is older. */
export const beginningOfBooks: Day = "1900-01-01";

/** In a query that joins `postings` and `ledger_entries`. */
export const dayInView: Record<LedgerView, SQL> = {
  booked: sql`ledger_entries.booked_on`,
  soll: sql`postings.soll_on`,
  ist: sql`postings.ist_on`,
  cash: sql`postings.cash_on`,
};

/** To select from: the period's postings, each with its `day`. It reads no others, however the planner guesses. */
export function postingsIn({ actor }: Context, view: LedgerView, { from, to }: Period): SQL {
  const day = dayInView[view];
  const source =
    view === "booked"
      ? sql`ledger_entries, lateral (select * from postings where entry_id = ledger_entries.id offset 0) postings
          where ledger_entries.company_id`
      : sql`postings where company_id`;
  return sql`(select ${day} as day, postings.* from ${source} = ${actor.companyId}
    and ${day} between ${from} and ${to}) postings`;
}

/** Every figure of a return or a report is made of these. Only a month that the period cuts is read from its postings. */
export function sumsOver(context: Context, view: LedgerView, { from, to }: Period): Promise<LedgerSum[]> {
  const { tx, actor } = context;
  const firstWhole = monthStart(addDays(from, -1), 1);
  const afterWhole = monthStart(addDays(to, 1));
  const edges: Period[] =
    firstWhole > afterWhole
      ? [{ from, to }]
      : [
          { from, to: addDays(firstWhole, -1) },
          { from: afterWhole, to },
        ];
  const kind = sql`account, own_account_id, tax_case, rate, part`;
  const parts = [
    sql`select month, ${kind}, amount from ledger_sums
        where company_id = ${actor.companyId} and view = ${view} and month >= ${firstWhole} and month < ${afterWhole}`,
    ...edges
      .filter((edge) => edge.from <= edge.to)
      .map(
        (edge) => sql`select ${monthStart(edge.from)}::date, ${kind}, sum(amount)
          from ${postingsIn(context, view, edge)} group by ${kind}`,
      ),
  ];
  return rowsOf(
    tx,
    sql`select month::text, account, own_account_id as "ownAccountId", tax_case as "taxCase", rate, part, amount::float8
        from (${sql.join(parts, sql` union all `)}) sums where amount <> 0 order by month, ${kind}`,
  );
}
