import { type Context, noting, type Text } from "@prokura/core";
import { type Import, importFiles, imports, uploads } from "@prokura/db";
import type { Platform } from "@prokura/services";
import { and, eq, inArray, isNotNull, sql } from "drizzle-orm";
import { compareImport } from "./comparing/compare";
import { filesOf, isPreview, loadImport, needsMapping } from "./find";
import { stageFiles } from "./staging/stage";
import { asJob, isSuperseded, noteOn, type Step, stepsOn } from "./steps";

export interface DroppedStatements {
  companyId: string;
  /** What was dropped: the statement or its archive. The import takes its id and name. */
  uploadId: string;
  /** The uploads whose bytes are statements. */
  statementIds: string[];
  /** From 0 to 1. */
  onProgress?(share: number): unknown;
}

export interface Previewed {
  /** Its page is /bank/imports/ID. Absent where no file could be read. */
  importId?: string;
  /** By upload: why it is not part of the preview. */
  problems: Record<string, Text>;
}

/** Makes one preview, which keeps the files: their uploads need them no longer. Adds nothing, and may be run again. */
export async function previewStatement(platform: Platform, dropped: DroppedStatements): Promise<Previewed> {
  const { companyId, uploadId: importId, onProgress } = dropped;
  const begun = await noting(platform, asJob(companyId), (context) => begin(context, dropped));
  if (!isPreview(begun)) return { importId, problems: {} };
  const step = stepsOn(platform, companyId, begun);
  try {
    await stageFiles({ platform, step, importId, onProgress });
    const previewed = await step((context) => dropUnreadable(context, importId));
    if (previewed.importId) await finishPreview(step, importId);
    return previewed;
  } catch (error) {
    if (isSuperseded(error)) return { importId, problems: {} };
    throw error;
  }
}

async function begin(
  context: Context,
  { companyId, uploadId: id, statementIds }: DroppedStatements,
): Promise<Import> {
  const { tx } = context;
  const name = sql`(select ${uploads.name} from ${uploads} where ${uploads.id} = ${id})`;
  await tx.insert(imports).values({ id, companyId, name }).onConflictDoNothing();
  const found = await loadImport(context, id, { lock: true });
  if (!isPreview(found)) return found;
  await tx.execute(sql`insert into import_files (id, company_id, import_id, name, bytes, mapping)
    select id, company_id, ${id}::uuid, name, bytes,
      case when place = 'expenses' then '{"columns": [], "list": {}}'::jsonb end
    from uploads
    where ${inArray(uploads.id, statementIds)} and bytes is not null on conflict do nothing`);
  const version = found.version + 1;
  await noteOn(context, id, { status: "reading", version });
  return { ...found, version };
}

async function dropUnreadable({ tx }: Context, importId: string): Promise<Previewed> {
  const ofImport = eq(importFiles.importId, importId);
  const unreadable = await tx
    .delete(importFiles)
    .where(and(ofImport, isNotNull(importFiles.problem)))
    .returning({ id: importFiles.id, problem: importFiles.problem });
  const problems = Object.fromEntries(
    unreadable.flatMap(({ id, problem }) => (problem ? [[id, problem]] : [])),
  );
  if ((await tx.$count(importFiles, ofImport)) > 0) return { importId, problems };
  await tx.delete(imports).where(eq(imports.id, importId));
  return { problems };
}

/** Once the files are staged: asks what their columns mean, or else compares their rows. */
export async function finishPreview(step: Step, id: string): Promise<void> {
  const isMapped = await step(async (context) => {
    const isMapped = !(await filesOf(context, id)).some(needsMapping);
    await noteOn(context, id, { status: isMapped ? "comparing" : "mapping" });
    return isMapped;
  });
  if (isMapped) await compareImport(step, id);
}
