import { dayOf, defineJob } from "@prokura/core";
import {
  auditEntries,
  changes,
  clientUploads,
  companies,
  retainedBooks,
  retainedSubmissions,
  type Sql,
} from "@prokura/db";
import type { Platform } from "@prokura/services";
import { and, eq, getTableName, inArray, isNotNull, lt, notExists, or, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { companyTables } from "../company-tables";

const retained = [retainedSubmissions, retainedBooks];
const staying: string[] = [auditEntries, changes, ...retained].map(getTableName);

/** In one statement, so that the order of their foreign keys does not matter. */
export async function deleteTogether(tx: Sql, targets: [table: string, where: SQL][]): Promise<void> {
  const deletions = targets.map(
    ([table, where]) =>
      sql`${sql.identifier(`${table}_gone`)} as (delete from ${sql.identifier(table)} where ${where})`,
  );
  await tx.execute(sql`with ${sql.join(deletions, sql`, `)} select`);
}

/**
 * Of one deleted company or all of them, as the database's owner: deletes every row and blanks the trail's values.
 * The trail and the company's blank row go with the last thing that had to be kept.
 */
export async function sweep(tx: Sql, companyId?: string): Promise<void> {
  const isDeleted = and(isNotNull(companies.deletedAt), companyId ? eq(companies.id, companyId) : undefined);
  const deleted = tx.select({ id: companies.id }).from(companies).where(isDeleted);
  const tables = (await companyTables(tx)).filter(({ name }) => !staying.includes(name));
  await deleteTogether(
    tx,
    tables.map(({ name }) => [name, sql`company_id in ${deleted}`]),
  );
  for (const table of retained) {
    await tx
      .delete(table)
      .where(and(inArray(table.companyId, deleted), lt(table.keepUntil, dayOf(new Date()))));
  }

  const isSpent = and(
    isDeleted,
    ...retained.map((table) => notExists(tx.select().from(table).where(eq(table.companyId, companies.id)))),
  );
  const spent = tx.select({ id: companies.id }).from(companies).where(isSpent);
  await tx.delete(changes).where(inArray(changes.companyId, spent));
  await tx.delete(auditEntries).where(inArray(auditEntries.companyId, spent));
  await tx.delete(companies).where(isSpent);
  await tx
    .update(changes)
    .set({ before: null, after: null })
    .where(and(inArray(changes.companyId, deleted), or(isNotNull(changes.before), isNotNull(changes.after))));
}

/**
 * It also takes any row that a chat, under way during the deletion, stored just after it,
 * and lists of clients that were previewed and then left.
 */
export const purgeDeleted = defineJob({
  name: "purge-deleted",
  payload: z.object({}),
  schedule: "30 3 * * *",
  concurrency: 1,
  run: ({ db }: Platform) =>
    db.unsafeOwner.transaction(async (tx) => {
      await sweep(tx);
      await tx.delete(clientUploads).where(lt(clientUploads.createdAt, sql`now() - interval '1 day'`));
    }),
});
