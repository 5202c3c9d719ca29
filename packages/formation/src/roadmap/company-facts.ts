import { type Context, refuseAsNotFound } from "@prokura/core";
import { companies } from "@prokura/db";
import { eq } from "drizzle-orm";
import { type Columns, type Facts, type Founding, factsOf, loadFounding } from "./columns";

const carried = ["notarisedOn", "registerCourt", "registerNumber"] as const;

/**
 * After a change to either column, gives the company the facts that changed with it. One that is gone
 * falls back to `earlier`, unless the settings have replaced it since. Returns the columns as they now are.
 */
export async function carryFacts(
  context: Context,
  before: Partial<Columns>,
  earlier: Facts = {},
): Promise<Founding> {
  const { tx, actor } = context;
  const founding = await loadFounding(context);
  const [was, is] = [factsOf({ ...founding, ...before }), factsOf(founding)];
  const isOurs = eq(companies.id, actor.companyId);
  const [company = refuseAsNotFound()] = await tx.select().from(companies).where(isOurs);
  const changed = carried.filter(
    (fact) => is[fact] !== was[fact] && (is[fact] !== undefined || company[fact] === was[fact]),
  );
  const facts = Object.fromEntries(changed.map((fact) => [fact, is[fact] ?? earlier[fact] ?? null]));
  if (changed.length > 0) await tx.update(companies).set(facts).where(isOurs);
  return founding;
}
