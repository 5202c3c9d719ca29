import type { Cents, Context, Day } from "@prokura/core";
import { bankAccounts, rowsOf } from "@prokura/db";
import { and, ne, sql } from "drizzle-orm";
import { among } from "../among";
import { eveOf, loadOpening, type Opening } from "../opening/load";
import { type Flow, postLoss, realisedLosses } from "./holding-rules";
import type { Unbooked } from "./journal";

/** What the account is stated to have held on the eve of the start takes the place of all that came before. */
function lossesOf(id: string, flows: Flow[], opening?: Opening): [Day, Cents][] {
  const original = opening?.accounts[id];
  if (!opening || original === undefined) return [...realisedLosses(flows)];
  const held = { day: eveOf(opening), amount: opening.euros[id] ?? 0, original };
  return [
    ...realisedLosses(flows.filter(({ day }) => day <= held.day)),
    ...realisedLosses([held, ...flows.filter(({ day }) => day > held.day)]),
  ];
}

/** The gains and losses that these accounts in other currencies should have posted. Reads a row or two for each day. */
export async function exchangeEntries(context: Context, accountIds: readonly string[]): Promise<Unbooked[]> {
  const { tx, actor } = context;
  const opening = await loadOpening(context);
  const accounts = await tx
    .select()
    .from(bankAccounts)
    .where(and(among(bankAccounts.id, accountIds), ne(bankAccounts.currency, "EUR")));
  const entries: Unbooked[] = [];
  for (const { id, name, kind } of accounts) {
    const flows = await rowsOf<Flow>(
      tx,
      sql`select starts_on::text as day, sum(euros)::float8 as amount, sum(amount)::float8 as original
        from transaction_sums
        where company_id = ${actor.companyId} and span = 'day' and category = '' and account_id = ${id}
          and status in ('booked', 'checked')
        group by starts_on, is_out having sum(unvalued) = 0 and sum(amount) <> 0 order by starts_on, is_out`,
    );
    for (const [day, loss] of lossesOf(id, flows, opening)) {
      const postings = postLoss(loss, day, kind === "cash" ? "cash" : "bank");
      entries.push({
        kind: "exchange",
        sourceId: id,
        bankAccountId: id,
        voucher: `KD-${day.replaceAll("-", "")}`,
        bookedOn: day,
        currency: "EUR",
        party: name,
        postings,
      });
    }
  }
  return entries;
}
