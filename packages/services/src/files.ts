import { createHash } from "node:crypto";
import { refuse } from "@prokura/core";
import { files, type Sql } from "@prokura/db";
import { and, eq } from "drizzle-orm";
import { z } from "zod";

const maxMegabytes = 20;
export const maxFileBytes = maxMegabytes * 1024 * 1024;

export interface StoredFile {
  contentType: string;
  bytes: Uint8Array;
}

export function refuseIfTooLarge(length: number): void {
  if (length <= maxFileBytes) return;
  refuse("fileTooLarge", {
    de: `Die Datei ist größer als ${maxMegabytes} MB. Bitte verkleinern oder teilen Sie sie.`,
    en: `The file is larger than ${maxMegabytes} MB. Please make it smaller or split it.`,
  });
}

/** Returns the file's id, which is the same whenever a company stores the same bytes. */
export async function storeFile(tx: Sql, file: StoredFile & { companyId: string }): Promise<string> {
  const { companyId, contentType, bytes } = file;
  refuseIfTooLarge(bytes.length);
  const sha256 = createHash("sha256").update(bytes).digest("hex");
  await tx.insert(files).values({ companyId, sha256, contentType, bytes }).onConflictDoNothing();
  const [stored] = await tx
    .select({ id: files.id })
    .from(files)
    .where(and(eq(files.companyId, companyId), eq(files.sha256, sha256)));
  if (!stored) throw new Error("The file was not stored.");
  return stored.id;
}

/** Undefined unless the transaction's company has such a file. */
export async function readFile(tx: Sql, id: string): Promise<StoredFile | undefined> {
  if (!z.guid().safeParse(id).success) return undefined;
  const [file] = await tx
    .select({ contentType: files.contentType, bytes: files.bytes })
    .from(files)
    .where(eq(files.id, id));
  return file;
}
