import {
  type Choice,
  type Context,
  dayOf,
  eachLocale,
  formatDay,
  mentions,
  refuse,
  type Text,
  typedText,
} from "@prokura/core";
import { type Import, imports } from "@prokura/db";
import { and, desc, eq, inArray } from "drizzle-orm";
import { z } from "zod";
import { loadImport } from "../find";
import { importsPage } from "../page";
import { transactionsCounted } from "../words";

export const importRef = z.string().trim().min(1).max(200);

export interface Among {
  statuses: Import["status"][];
  /** What to say where there is none. */
  none: Text;
}

const [mostSearched, mostChoices] = [200, 8];

export function latestAmong({ tx, actor }: Context, { statuses }: Among): Promise<Import[]> {
  return tx
    .select()
    .from(imports)
    .where(and(eq(imports.companyId, actor.companyId), inArray(imports.status, statuses)))
    .orderBy(desc(imports.createdAt))
    .limit(mostSearched);
}

/** `januar.csv · 02.02.2027 · 31 transactions` */
function importChoice({ id, name, createdAt, count }: Import): Choice {
  const label = eachLocale((locale) =>
    [name, formatDay(dayOf(createdAt)), transactionsCounted(count)[locale]].join(" · "),
  );
  return { value: id, label };
}

export const isForPage = ({ actor, entry }: Context): boolean => actor.via === "form" && !entry;

/** By its id or its file's name, or without either the only one. Locked, except for a page's card, which only reads. */
export async function findImport(context: Context, ref: string | undefined, among: Among): Promise<Import> {
  const typed = typedText(ref ?? "");
  const lock = !isForPage(context);
  if (z.guid().safeParse(typed).success) return loadImport(context, typed, { lock });
  const all = await latestAmong(context, among);
  const named = all.filter(({ name }) => !typed || mentions(name, typed));
  if (named[0] && named.length === 1) return loadImport(context, named[0].id, { lock });
  const page = importsPage(context);
  if (all.length === 0) refuse("noImport", among.none, { page });
  const choices = (named.length > 0 ? named : all).slice(0, mostChoices).map(importChoice);
  refuse(
    "whichImport",
    { de: "Welchen Kontoauszug meinen Sie?", en: "Which statement do you mean?" },
    { field: "import", choices, page },
  );
}
