import { addDays, type Context } from "@prokura/core";
import { rowsOf, type Transaction, transactions } from "@prokura/db";
import { sql } from "drizzle-orm";
import { among } from "../../among";
import { isOpenDay } from "../../periods/closed";
import { allAccounts } from "../accounts/find";
import { assign } from "../transactions/assign";
import { matchesOf } from "./load-matches";
import { takeAway } from "./unmatch";

/** The longest that money takes between a provider and the bank, and from a sale to its payout. */
const [daysOnTheWay, daysToPayout] = [7, 14];

/** The bank's rows around these that are the other side of a provider's transfer, or pay out sales that are here. */
async function findMirrored(context: Context, rows: readonly Transaction[]): Promise<string[]> {
  const accounts = (await allAccounts(context)).flatMap(({ id, provider }) =>
    provider ? { id, brand: provider.toLowerCase() } : [],
  );
  const days = rows.map(({ bookedOn }) => bookedOn).sort();
  if (accounts.length === 0 || !days[0]) return [];
  const [from, to] = [addDays(days[0], -daysOnTheWay), addDays(days.at(-1) ?? days[0], daysToPayout)];
  const found = await rowsOf<{ id: string }>(
    context.tx,
    sql`select distinct bank.id from transactions bank
      join json_to_recordset(${JSON.stringify(accounts)}::text::json) provider (id uuid, brand text)
        on position(brand in lower(bank.party || ' ' || bank.memo)) > 0
      where bank.company_id = ${context.actor.companyId} and bank.booked_on between ${from} and ${to}
        and bank.movement is null and ${isOpenDay(sql`bank.booked_on`)}
        and bank.account_id in (select id from bank_accounts where kind in ('bank', 'card'))
        and (exists (select from transactions own
            where own.company_id = bank.company_id and own.amount = -bank.amount and own.account_id = provider.id
              and own.booked_on between bank.booked_on - ${daysOnTheWay}::int and bank.booked_on + ${daysOnTheWay}::int
              and own.movement = 'transfer' and own.currency = bank.currency)
          or bank.amount > 0 and bank.party_key like brand || '%'
            and (bank.parts @> '[{"category": "sales"}]' or bank.reason ->> 'by' = 'likelyMatch'
              or exists (select from matches where transaction_id = bank.id and payment_id is not null))
            and exists (select from transactions own
              where own.company_id = bank.company_id and own.account_id = provider.id and own.movement = 'sale'
                and own.booked_on between bank.booked_on - ${daysToPayout}::int and bank.booked_on))`,
  );
  return found.map(({ id }) => id);
}

/**
 * A provider's export has the sales and purchases themselves. What the bank shows of them becomes a transfer, whoever
 * had booked or matched it as something else. Returns those rows, and the invoices and bills that they no longer pay.
 */
export async function settleProviderTransfers(
  context: Context,
  rows: readonly Transaction[],
): Promise<{ settled: Set<string>; reopened: string[] }> {
  const ids = await findMirrored(context, rows);
  if (ids.length === 0) return { settled: new Set(), reopened: [] };
  const gone = await matchesOf(context, ids);
  if (gone.length > 0) await takeAway(context, gone);
  const mirrored = await context.tx
    .update(transactions)
    .set({ movement: "transfer" })
    .where(among(transactions.id, ids))
    .returning();
  await assign(
    context,
    mirrored
      .filter(
        ({ status, parts }) => status !== "checked" || parts.some(({ category }) => category !== "transfer"),
      )
      .map(({ id, amount }) => ({
        id,
        parts: [{ amount, category: "transfer", vat: "none" }],
        status: "booked",
        reason: { by: "movement", movement: "transfer" },
      })),
  );
  return { settled: new Set(ids), reopened: [...new Set(gone.map(({ documentId }) => documentId))] };
}
