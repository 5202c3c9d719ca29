import { type Context, dayOf, mentions, type Reading, type Sentence } from "@prokura/core";
import { type Import, importSections } from "@prokura/db";
import { and, inArray, sql } from "drizzle-orm";
import { takeMonth } from "../../../sentences/grammar/days";
import { phrase, Scan } from "../../../sentences/grammar/scan";
import { type Among, latestAmong } from "./which";

const latest = phrase("letzte[nr]?|neueste[nr]?|von eben|last|latest");

async function meantBy({ tx }: Context, text: string, all: Import[]): Promise<Import[]> {
  const named = all.filter(({ name }) => mentions(text, name));
  if (named.length > 0) return named;
  const month = takeMonth(new Scan(text), dayOf(new Date()));
  if (!month) return latest.test(text) ? all.slice(0, 1) : [];
  const { importId, firstOn, lastOn } = importSections;
  const reachesIt = sql`${month}::date between date_trunc('month', ${firstOn})::date and ${lastOn}`;
  const ids = all.map(({ id }) => id);
  const found = await tx
    .selectDistinct({ importId })
    .from(importSections)
    .where(and(inArray(importId, ids), reachesIt));
  return all.filter(({ id }) => found.some(({ importId }) => importId === id));
}

/** By its file's name, its month, or as the last one. Otherwise the action asks which. */
export async function readWhichImport(context: Context, { text }: Sentence, among: Among): Promise<Reading> {
  const [meant, another] = await meantBy(context, text, await latestAmong(context, among));
  return { input: { import: another ? undefined : meant?.id } };
}
