import { addDays, type Context } from "@prokura/core";
import { type ImportSection, imports, rowsOf } from "@prokura/db";
import { and, eq, isNotNull, type SQL, sql } from "drizzle-orm";
import { sumsByDay } from "../../accounts/day-sums";
import { everyAccount } from "../../accounts/find";
import { periodOf } from "../period";
import { delays } from "./same-payment";
import { isList } from "./sources";

/** The ids of the expense lists that have been imported and not taken back. */
export function standingLists({ actor }: Context): SQL {
  return sql`(select import_id from import_sections join imports on imports.id = import_id
    where imports.company_id = ${actor.companyId} and format = 'list' and imports.status = 'imported')`;
}

export async function listsStand(context: Context): Promise<boolean> {
  return (await rowsOf(context.tx, sql`${standingLists(context)} limit 1`)).length > 0;
}

export async function involvesLists(context: Context, sections: readonly ImportSection[]): Promise<boolean> {
  return sections.some(isList) || (await listsStand(context));
}

/** A list's rows are compared with all accounts and some weeks around them. Empty where no list is involved. */
export async function basisOfLists(context: Context, sections: ImportSection[]): Promise<unknown[]> {
  const period = periodOf(sections);
  if (!period || !(await involvesLists(context, sections))) return [];
  const moved = await context.tx
    .select({ revision: imports.revision })
    .from(imports)
    .where(and(eq(imports.companyId, context.actor.companyId), isNotNull(imports.revision)))
    .orderBy(imports.revision);
  const ids = (await everyAccount(context)).map(({ id }) => id);
  const days = { from: addDays(period.from, -delays.most), to: addDays(period.to, delays.most) };
  return [moved, await sumsByDay(context, ids, days)];
}
