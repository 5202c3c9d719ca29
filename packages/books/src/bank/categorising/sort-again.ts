import type { Context } from "@prokura/core";
import { transactions } from "@prokura/db";
import { and, eq, inArray, like, type SQL, sql } from "drizzle-orm";
import { nameWords } from "../outlays/names";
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

/** What was paid to this person may pay back what they turn out to have paid privately. */
export async function sortForCreditor(context: Context, name: string): Promise<void> {
  const lastName = nameWords(name).at(-1);
  const paid = await context.tx
    .selectDistinct({ key: transactions.partyKey })
    .from(transactions)
    .where(
      and(
        eq(transactions.companyId, context.actor.companyId),
        isProvisional,
        like(transactions.partyKey, `%${lastName}%`),
      ),
    );
  if (paid.length > 0) await queueCategorising(context, { again: paid.map(({ key }) => key) });
}

/** A correction that is taken back stops teaching. */
export async function unteach(context: Context, partyKeys: string[]): Promise<void> {
  const hasLearnt = and(inArray(transactions.partyKey, partyKeys), sql`reason ->> 'by' = 'history'`);
  if (await isAnyProvisional(context, hasLearnt)) await queueCategorising(context, { again: partyKeys });
}
