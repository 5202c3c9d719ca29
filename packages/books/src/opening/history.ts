import type { Cents, Context, Day } from "@prokura/core";
import { type Posting, rowsOf } from "@prokura/db";
import { sql } from "drizzle-orm";
import { dayInView } from "../ledger/sums";
import type { Period } from "../periods/period";

/** What the postings of one kind come to before the start, without those of the opening itself. A debit is positive. */
export interface HistorySum
  extends Pick<Posting, "account" | "taxCase" | "rate" | "part" | "amount" | "original"> {
  /** Only for `bank` and `cash`. */
  bankAccountId: string | null;
  isOfEarlierYear: boolean;
}

/** Up to the end of `year`, which is the fiscal year before the start. */
export function historyIn(
  { tx, actor }: Context,
  view: "booked" | "cash",
  year: Period,
): Promise<HistorySum[]> {
  const day = dayInView[view];
  // What counts by cash before the start was booked before it.
  return rowsOf(
    tx,
    sql`select account, tax_case as "taxCase", rate, part, ${day} < ${year.from} as "isOfEarlierYear",
          case when account in ('bank', 'cash') then bank_account_id end as "bankAccountId",
          sum(amount)::float8 as amount, sum(original)::float8 as original
        from ledger_entries, lateral (select * from postings where entry_id = ledger_entries.id offset 0) postings
        where ledger_entries.company_id = ${actor.companyId} and booked_on <= ${year.to} and ${day} <= ${year.to}
          and source_id is distinct from ${actor.companyId}
        group by 1, 2, 3, 4, 5, 6`,
  );
}

/** What was truly on its way on the eve: payments of one side of the start that a statement shows on the other. */
export async function inTransitAt({ tx, actor }: Context, startsOn: Day): Promise<Cents> {
  const [found] = await rowsOf<{ amount: Cents }>(
    tx,
    sql`select coalesce(sum(moved * ((paid_on < ${startsOn})::int - (booked_on < ${startsOn})::int)), 0)::float8 as amount
        from (select coalesce(euros, amount) as moved,
                (select booked_on from transactions where id = transaction_id),
                coalesce((select paid_on from payments where id = payment_id),
                  (select paid_on from bill_payments where id = bill_payment_id)) as paid_on
              from matches where company_id = ${actor.companyId}) matched`,
  );
  return found?.amount ?? 0;
}
