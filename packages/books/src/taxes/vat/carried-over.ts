import { yearOf } from "@prokura/accounts/law";
import type { Context } from "@prokura/core";
import { rowsOf, type VatTerms } from "@prokura/db";
import { type SQL, sql } from "drizzle-orm";
import { dayInView, type LedgerSum } from "../../ledger/sums";
import type { Period } from "../../periods/period";
import { termsIn, type VatCalendar } from "../settings/calendar";
import { statedVatTerms } from "../settings/load";

/** By how much one invoice counts otherwise in a month than the method of that month's year has it. */
export interface CarriedOver extends LedgerSum {
  invoiceId: string;
  voucher: string;
}

/** Before the returns begin, a year of which nothing was said is taken to be like the first. */
export function methodIn(calendar: VatCalendar, year: number): VatTerms["method"] {
  const stated = statedVatTerms(calendar, year).method;
  return stated ?? termsIn(calendar, Math.max(year, yearOf(calendar.startsOn))).method;
}

/** A sale stays under the method of the year of its supply (UStAE 13.6(3)), so a change taxes it exactly once. */
export async function carriedOver(
  { tx, actor }: Context,
  calendar: VatCalendar,
  { from, to }: Period,
): Promise<CarriedOver[]> {
  const changes = Object.keys(calendar.vatTerms)
    .map(Number)
    .filter((year) => methodIn(calendar, year) !== methodIn(calendar, year - 1))
    .sort((one, other) => other - one);
  const first = changes.at(-1);
  if (first === undefined) return [];

  const methodOn = (day: SQL): SQL => {
    const since = changes.map(
      (year) => sql`when ${day} >= ${`${year}-01-01`} then ${methodIn(calendar, year)}`,
    );
    return sql`case ${sql.join(since, sql` `)} else ${methodIn(calendar, first - 1)} end`;
  };
  const ofSupply = methodOn(sql`supplied_on`);
  const moved = (["soll", "ist"] as const).map((view) => {
    const day = dayInView[view];
    return sql`select ${day} as day, invoice_id, voucher, account, tax_case, rate, part,
          case when ${ofSupply} = ${view} then amount else -amount end as amount
        from postings join ledger_entries on ledger_entries.id = entry_id
        where postings.company_id = ${actor.companyId} and ledger_entries.company_id = ${actor.companyId}
          and ${day} between ${from} and ${to} and soll_on is distinct from ist_on
          and invoice_id is not null and supplied_on is not null and ${ofSupply} <> ${methodOn(day)}`;
  });
  return rowsOf(
    tx,
    sql`select to_char(day, 'YYYY-MM-01') as month, invoice_id as "invoiceId", min(voucher) as voucher, account,
          null as "ownAccountId", tax_case as "taxCase", rate, part, sum(amount)::float8 as amount
        from (${sql.join(moved, sql` union all `)}) moved
        group by month, invoice_id, account, tax_case, rate, part having sum(amount) <> 0 order by month, voucher`,
  );
}
