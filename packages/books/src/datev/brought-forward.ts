import { addDays, type Cents, type Context } from "@prokura/core";
import { rowsOf } from "@prokura/db";
import { sql } from "drizzle-orm";
import { specialAccounts } from "../chart/standard";
import { arrayOf } from "../invoices/list/conditions";
import { loadOpening } from "../opening/load";
import { accountsAt } from "../reports/places";
import type { Rules } from "./bookings/bookings";
import type { Booking, Exported, Line } from "./bookings/entry";
import { placeOf, standardPlace } from "./bookings/numbering";
import type { Batch } from "./format/batches";
import { rowsFor } from "./format/rows";

interface Balance
  extends Pick<Line, "account" | "ownAccountId" | "amount">,
    Pick<Exported, "voucher" | "bankAccountId" | "partnerNumber"> {
  /** Of an open invoice: the tax in it, by rate. */
  tax19: Cents;
  tax7: Cents;
}

/** Each open invoice and bill by itself. Results of earlier years stay on the Saldenvortrag. */
function balancesBefore({ tx, actor }: Context, { from, fiscalYearFrom }: Batch): Promise<Balance[]> {
  const results = arrayOf(accountsAt("booked", "income", "expenses", "profitTaxes"), "text");
  const ifOpenItem = (value: string) =>
    sql`case when account in ('receivables', 'payables') then ${sql.raw(value)} end`;
  const taxAt = (rate: number) =>
    sql`coalesce(sum(amount) filter (where account = 'receivables' and part = 'tax' and rate = ${rate}), 0)::float8`;
  return rowsOf(
    tx,
    sql`select account, "ownAccountId", "bankAccountId", coalesce(voucher, 'EB') as voucher, amount, tax19, tax7,
          coalesce((select number from clients where id = partner), (select number from vendors where id = partner))
            as "partnerNumber"
        from (select account, own_account_id as "ownAccountId",
                case when account in ('bank', 'cash') then bank_account_id end as "bankAccountId",
                ${ifOpenItem("coalesce(invoice_id, bill_id)")} as item, ${ifOpenItem("coalesce(client_id, vendor_id)")} as partner,
                (array_agg(${ifOpenItem("voucher")} order by entry.id))[1] as voucher,
                sum(amount)::float8 as amount, ${taxAt(19)} as tax19, ${taxAt(7)} as tax7
              from ledger_entries entry, lateral (select * from postings where entry_id = entry.id offset 0) postings
              where entry.company_id = ${actor.companyId} and booked_on < ${from} and account <> 'openingBalance'
                and (booked_on >= ${fiscalYearFrom} or account <> all(${results}))
              group by 1, 2, 3, 4, 5 having sum(amount) <> 0) balances
        order by account, voucher, "bankAccountId"`,
  );
}

/** Clients and vendors have a Saldenvortrag each, in both charts. */
const personalHubs: Partial<Record<Line["account"], number>> = { receivables: 9008, payables: 9009 };

/** Under Ist, a payment moves its tax on from "not yet due", so that is where an open invoice's has to be. */
function notYetDue({ tax19, tax7 }: Balance, rules: Rules): Booking[] {
  const account = standardPlace(rules, { account: "outputVat" }).number;
  return [
    { amount: tax19, account, against: specialAccounts.notYetDue19.numbers[rules.chart] },
    { amount: tax7, account, against: specialAccounts.notYetDue7.numbers[rules.chart] },
  ].filter(({ amount }) => amount !== 0);
}

/**
 * For the export that holds the start date of a business that moved in: the rows that carry all that was booked
 * before `batch`, its first, to that one's first day.
 */
export async function broughtForwardRows(
  context: Context,
  batches: Batch[],
  rules: Rules,
): Promise<string[]> {
  const [opening, [first], last] = [await loadOpening(context), batches, batches.at(-1)];
  if (!opening || !first || !last || opening.startsOn < first.from || opening.startsOn > last.to) return [];
  const isIst = rules.methodOn(addDays(first.from, -1)) === "ist";
  return (await balancesBefore(context, first)).flatMap((balance) => {
    const entry: Exported = {
      ...balance,
      ...{ kind: "opening", bookedOn: first.from, isReversal: false, documents: [], postings: [] },
      ...{ suppliedOn: null, partnerVatId: null, party: null, memo: null },
    };
    const line = { ...balance, taxCase: null, rate: null, part: null, dueOn: null };
    const booking = {
      amount: balance.amount,
      account: placeOf(rules, entry, line).number,
      against: personalHubs[balance.account] ?? standardPlace(rules, { account: "openingBalance" }).number,
    };
    return rowsFor(entry, rules, false, [booking, ...(isIst ? notYetDue(balance, rules) : [])]);
  });
}
