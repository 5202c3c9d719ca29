import { type Context, refuseAsNotFound } from "@prokura/core";
import { bankAccounts, type Import, importFiles, importSections, imports } from "@prokura/db";
import { and, desc, eq, inArray, sql } from "drizzle-orm";
import { type Period, periodOf } from "../period";

const pageSize = 25;

export interface ListedImport
  extends Pick<Import, "id" | "name" | "status" | "moving" | "count" | "createdAt"> {
  period?: Period;
  accounts: string[];
}

/** Newest first. `before` is the `next` of the page before. */
export async function listImports(
  { tx, actor }: Context,
  before?: string,
): Promise<{ imports: ListedImport[]; next?: string }> {
  const { id, name, status, moving, count, createdAt } = imports;
  const isOlder = sql`(${createdAt}, ${id}) < (select created_at, id from imports last where id = ${before})`;
  const found = await tx
    .select({ id, name, status, moving, count, createdAt })
    .from(imports)
    .where(and(eq(imports.companyId, actor.companyId), before ? isOlder : undefined))
    .orderBy(desc(createdAt), desc(id))
    .limit(pageSize + 1);
  const page = found.slice(0, pageSize);
  const { importId, firstOn, lastOn } = importSections;
  const sections = await tx
    .select({
      importId,
      account: bankAccounts.name,
      firstOn: sql<string | null>`min(${firstOn})::text`,
      lastOn: sql<string | null>`max(${lastOn})::text`,
    })
    .from(importSections)
    .leftJoin(bankAccounts, eq(bankAccounts.id, importSections.accountId))
    .where(
      inArray(
        importId,
        page.map(({ id }) => id),
      ),
    )
    .groupBy(importId, bankAccounts.name)
    .orderBy(bankAccounts.name);
  return {
    imports: page.map((one) => {
      const own = sections.filter(({ importId }) => importId === one.id);
      return { ...one, period: periodOf(own), accounts: own.flatMap(({ account }) => account ?? []) };
    }),
    next: found.length > pageSize ? page.at(-1)?.id : undefined,
  };
}

/** Byte for byte as it was received. */
export async function originalStatement(
  { tx }: Context,
  importId: string,
  fileId: string,
): Promise<{ fileName: string; bytes: Uint8Array }> {
  const [file] = await tx
    .select({ fileName: importFiles.name, bytes: importFiles.bytes })
    .from(importFiles)
    .where(and(eq(importFiles.importId, importId), eq(importFiles.id, fileId)));
  return file ?? refuseAsNotFound();
}
