import { addDays, type Context } from "@prokura/core";
import { type Invoice, transactions } from "@prokura/db";
import { and, eq, gt, gte } from "drizzle-orm";
import { categorising } from "../categorising/queue";
import { mostDaysAhead } from "./sure";

/** Money may have come before its invoice was written. The job looks, so that the issue stays a change of its own. */
export async function lookForPayment(
  { tx, jobs }: Context,
  { id, companyId, issuedOn }: Invoice & { issuedOn: string },
): Promise<void> {
  const { amount, bookedOn } = transactions;
  const [received] = await tx
    .select({ bookedOn })
    .from(transactions)
    .where(
      and(
        eq(transactions.companyId, companyId),
        gt(amount, 0),
        gte(bookedOn, addDays(issuedOn, -mostDaysAhead)),
      ),
    )
    .limit(1);
  if (received) await jobs.enqueue(tx, categorising, { companyId, invoiceId: id });
}
