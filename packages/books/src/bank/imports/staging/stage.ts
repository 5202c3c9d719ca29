import { type Context, isRefusal, refuse } from "@prokura/core";
import { importFiles, importRows, importSections, statementLayouts } from "@prokura/db";
import { and, eq, gte, type SQL, sql } from "drizzle-orm";
import { offThread } from "../../../reading/off-thread";
import type { Mapping } from "../../../reading/statements/mapping";
import { isSuperseded, type Step } from "../steps";
import { stagedColumns, stagedNames } from "./columns";
import { bytesOfFile, sizeOfFile } from "./file-bytes";
import type { FileSummary, Places } from "./read-rows";
import { sectionOf } from "./section-of";

export interface Staging {
  platform: { closing: AbortSignal };
  step: Step;
  importId: string;
  /** From 0 to 1. */
  onProgress?(share: number): unknown;
}

const listAmongOthers = {
  de: "Das ist eine Ausgabenliste. Laden Sie sie für sich hoch, nicht in einem ZIP mit anderen Tabellen.",
  en: "This is an expense list. Upload it by itself, not in a ZIP with other tables.",
};

type File = { id: string; name: string; size: number; mapping: unknown };

/** Reads an import's files into its rows and sections, in place of any earlier ones. One that is refused stops no other. */
export async function stageFiles(staging: Staging): Promise<void> {
  const { step, importId, onProgress } = staging;
  const files = await step(async ({ tx }) => {
    await tx.delete(importRows).where(eq(importRows.importId, importId));
    await tx.delete(importSections).where(eq(importSections.importId, importId));
    const { id, name, mapping } = importFiles;
    // Answered ones come first, so that their answers are remembered for the rest.
    return tx
      .select({ id, name, mapping, size: sizeOfFile })
      .from(importFiles)
      .where(eq(importFiles.importId, importId))
      .orderBy(sql`${mapping} is null`, name, id);
  });
  let from: Places = { section: 0, position: 0 };
  for (const [index, file] of files.entries()) {
    const ofAll = (share: number): unknown => onProgress?.((index + share) / files.length);
    try {
      from = await stageFile({ ...staging, onProgress: ofAll }, file, from, files.length === 1);
    } catch (error) {
      if (!isRefusal(error) || isSuperseded(error)) throw error;
      const problem = error.problems[0]?.message;
      const isVoid = and(eq(importRows.importId, importId), gte(importRows.position, from.position));
      await step(async ({ tx }) => {
        await tx.delete(importRows).where(isVoid);
        await tx.update(importFiles).set({ problem }).where(eq(importFiles.id, file.id));
      });
    }
  }
}

async function stageFile(
  { platform, step, importId, onProgress }: Staging,
  file: File,
  from: Places,
  isAlone: boolean,
): Promise<Places> {
  const order = {
    bytes: await bytesOfFile(step, file),
    mapping: (file.mapping ?? undefined) as Mapping | undefined,
    remembered: await step(rememberedMappings),
    from,
  };
  const { summary, sections, next } = await offThread(
    platform,
    "statementRows",
    order,
    async ({ columns, share }) => {
      await step(({ tx, actor }) => tx.execute(insertRows(actor.companyId, importId, columns)));
      await onProgress?.(share);
    },
  );
  if (summary.layout?.mapping.list && !isAlone) refuse("listAmongOthers", listAmongOthers);
  await step(async (context) => {
    const { tx, actor } = context;
    await tx.update(importFiles).set({ summary, problem: null }).where(eq(importFiles.id, file.id));
    for (const section of sections) {
      const keys = { companyId: actor.companyId, importId };
      await tx.insert(importSections).values({ ...sectionOf(section, summary, file.name), ...keys });
    }
    if (file.mapping) await rememberMapping(context, summary);
  });
  return next;
}

function insertRows(companyId: string, importId: string, columns: string[]): SQL {
  const names = stagedNames.map((name) => name.replace(/[A-Z]/g, "_$&").toLowerCase());
  const arrays = stagedNames.map((name, at) => sql`${columns[at]}::text::${sql.raw(stagedColumns[name])}[]`);
  return sql`insert into import_rows (company_id, import_id, ${sql.raw(names.join())})
    select ${companyId}::uuid, ${importId}::uuid, * from unnest(${sql.join(arrays, sql`, `)})`;
}

async function rememberedMappings({ tx }: Context): Promise<Record<string, Mapping>> {
  const layouts = await tx.select().from(statementLayouts);
  return Object.fromEntries(
    layouts.flatMap(({ key, mapping }) => (mapping ? [[key, mapping as Mapping]] : [])),
  );
}

/** Only an answer that has worked, so that a wrong one cannot keep the next file from its preview. */
async function rememberMapping({ tx, actor }: Context, { layout }: FileSummary): Promise<void> {
  if (!layout || layout.questions.length > 0) return;
  const { key, mapping } = layout;
  await tx
    .insert(statementLayouts)
    .values({ companyId: actor.companyId, key, mapping })
    .onConflictDoUpdate({ target: [statementLayouts.companyId, statementLayouts.key], set: { mapping } });
}
