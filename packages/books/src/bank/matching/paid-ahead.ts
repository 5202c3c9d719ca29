import { addDays, type Context } from "@prokura/core";
import { type Invoice, transactions } from "@prokura/db";
import { and, eq, gte, ne } from "drizzle-orm";
import { queueCategorising } from "../categorising/queue";

/** Money may have come before its invoice was written. The job looks, so that the issue stays a change of its own. */
export async function lookForPayment(
  context: Context,
  { companyId, open, issuedOn }: Invoice & { issuedOn: string },
): Promise<void> {
  const { amount, bookedOn, status, partyKey } = transactions;
  const payers = await context.tx
    .selectDistinct({ partyKey })
    .from(transactions)
    .where(
      and(
        eq(transactions.companyId, companyId),
        eq(amount, open),
        gte(bookedOn, addDays(issuedOn, -60)),
        ne(status, "checked"),
      ),
    );
  if (payers.length > 0) await queueCategorising(context, { again: payers.map((payer) => payer.partyKey) });
}
