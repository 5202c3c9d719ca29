import type { Context } from "@prokura/core";
import { transactions } from "@prokura/db";
import { and, eq, inArray, type SQL, sql } from "drizzle-orm";
import { queueCategorising } from "./queue";
import { isProvisional } from "./sortable";

async function isAnyProvisional({ tx, actor }: Context, where?: SQL): Promise<boolean> {
  const [one] = await tx
    .select({ id: transactions.id })
    .from(transactions)
    .where(and(eq(transactions.companyId, actor.companyId), isProvisional, where))
    .limit(1);
  return one !== undefined;
}

/** What looked like spending or a sale may be a transfer to or from the account that has just been added. */
export async function sortForNewAccount(context: Context): Promise<void> {
  if (await isAnyProvisional(context)) await queueCategorising(context, { again: "all" });
}

/** A correction that is taken back stops teaching. */
export async function unteach(context: Context, partyKeys: string[]): Promise<void> {
  const hasLearnt = and(inArray(transactions.partyKey, partyKeys), sql`reason ->> 'by' = 'history'`);
  if (await isAnyProvisional(context, hasLearnt)) await queueCategorising(context, { again: partyKeys });
}
