import type { Context } from "@prokura/core";
import { transactions } from "@prokura/db";
import { and, count, eq, inArray, isNull, or, sql } from "drizzle-orm";

export interface CategorisingProgress {
  /** Transactions that the job has yet to look at. Nothing is under way where it is 0. */
  waiting: number;
  /** Those, and the rest of their imports. */
  total: number;
}

export async function categorisingProgress({ tx, actor }: Context): Promise<CategorisingProgress> {
  const { companyId, importId } = transactions;
  const [isOurs, isNew] = [eq(companyId, actor.companyId), sql`${transactions.status} = 'new'`];
  const batches = await tx
    .select({ importId, waiting: count() })
    .from(transactions)
    .where(and(isOurs, isNew))
    .groupBy(importId);
  if (batches.length === 0) return { waiting: 0, total: 0 };
  const imports = batches.flatMap((batch) => batch.importId ?? []);
  const total = await tx.$count(
    transactions,
    and(isOurs, or(inArray(importId, imports), and(isNull(importId), isNew))),
  );
  return { waiting: batches.reduce((sum, { waiting }) => sum + waiting, 0), total };
}
