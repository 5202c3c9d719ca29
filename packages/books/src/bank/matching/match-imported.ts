import { addDays, type Context, type Day } from "@prokura/core";
import { transactions } from "@prokura/db";
import { and, gte, sql } from "drizzle-orm";
import { later } from "../../ledger/tax-days";
import { loadLock } from "../../periods/closed";
import { openFrom } from "../../periods/lock";
import { assign } from "../transactions/assign";
import { loadLinked } from "./load-linked";
import { losesCategory } from "./match-document";
import { findPayments, pay } from "./match-surely";
import { mostDaysAhead } from "./sure";

const transactionsAtOnce = 1000;

/** What `matchInvoice` does for one, for all invoices of an import. Returns how many transactions were matched. */
export async function matchImported(
  context: Context,
  imported: readonly { id: string; issuedOn: Day }[],
): Promise<number> {
  const [first] = imported.map(({ issuedOn }) => issuedOn).sort();
  if (!first) return 0;
  const ids = new Set(imported.map(({ id }) => id));
  const from = later(addDays(first, -mostDaysAhead), openFrom(await loadLock(context)));
  const unmatched = await context.tx
    .select({ id: transactions.id })
    .from(transactions)
    .where(
      and(
        gte(transactions.bookedOn, from),
        sql`not exists (select from matches where transaction_id = transactions.id)`,
      ),
    )
    .orderBy(transactions.bookedOn, transactions.number);
  let matched = 0;
  for (let at = 0; at < unmatched.length; at += transactionsAtOnce) {
    const { sure, likely } = await findPayments(
      context,
      await loadLinked(context, unmatched.slice(at, at + transactionsAtOnce)),
    );
    const own = sure.filter(({ slots }) => slots.some(({ document }) => ids.has(document.id)));
    await pay(context, own);
    await assign(
      context,
      likely
        .filter((lead) => ids.has(lead.document.id) && losesCategory(lead, true))
        .map(({ transaction: { id }, document }) => {
          return { id, parts: [], status: "open", reason: { by: "likelyMatch", document: document.number } };
        }),
    );
    matched += own.length;
  }
  return matched;
}
