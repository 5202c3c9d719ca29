import { type Context, refuseAsNotFound, type Text } from "@prokura/core";
import { type Import, type ImportSection, importFiles, importSections, imports } from "@prokura/db";
import { eq } from "drizzle-orm";
import { z } from "zod";
import type { Mapping } from "../../reading/statements/mapping";
import { sizeOfFile } from "./staging/file-bytes";
import type { FileSummary } from "./staging/read-rows";

export interface ImportFile {
  id: string;
  name: string;
  size: number;
  summary: FileSummary | null;
  problem: Text | null;
  /** What a person has said of its columns. */
  mapping: Mapping | null;
}

export const isPreview = ({ status }: Pick<Import, "status">): boolean =>
  status !== "imported" && status !== "removed";

/** With `lock`, nothing else changes it until this transaction ends. */
export async function loadImport({ tx }: Context, id: string, { lock = false } = {}): Promise<Import> {
  if (!z.guid().safeParse(id).success) refuseAsNotFound();
  const query = tx.select().from(imports).where(eq(imports.id, id));
  const [found] = await (lock ? query.for("no key update") : query);
  return found ?? refuseAsNotFound();
}

export function sectionsOf({ tx }: Context, importId: string): Promise<ImportSection[]> {
  return tx
    .select()
    .from(importSections)
    .where(eq(importSections.importId, importId))
    .orderBy(importSections.number);
}

export async function filesOf({ tx }: Context, importId: string): Promise<ImportFile[]> {
  const { id, name, summary, problem, mapping } = importFiles;
  const files = await tx
    .select({ id, name, size: sizeOfFile, summary, problem, mapping })
    .from(importFiles)
    .where(eq(importFiles.importId, importId))
    .orderBy(name, id);
  return files as ImportFile[];
}

export function needsMapping({ summary, problem }: ImportFile): boolean {
  return problem !== null || (summary?.layout?.questions.length ?? 0) > 0;
}
