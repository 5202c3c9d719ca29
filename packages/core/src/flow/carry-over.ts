import { type Company, companies, type FlowRecord } from "@prokura/db";
import { eq, sql } from "drizzle-orm";
import type { Context } from "../action";
import { carriedBy } from "./carried";
import type { FlowDeclaration } from "./declaration";
import { Sheet } from "./sheet";

type Fact = keyof Company;

/**
 * Only what this write changed, so that it does not overwrite what was set in the company's settings.
 * Where there is no record on one side, what the other started with stands in: that was known without the flow.
 */
export async function carryOver(
  { tx, actor }: Context,
  flow: FlowDeclaration,
  before: FlowRecord | undefined,
  after: FlowRecord | undefined,
): Promise<void> {
  const carried = carriedBy(after ?? before);
  const [was = {}, is = {}, known = {}] = [before?.answers, after?.answers, carried].map((stored) =>
    flow.companyFacts?.(new Sheet(flow.sections, stored ?? carried).answers()),
  );
  const changed = (Object.keys({ ...was, ...is }) as Fact[]).filter((fact) => is[fact] !== was[fact]);
  if (changed.length === 0) return;
  // A record that goes takes along only the facts that still stand as it set them.
  const unlessSetSince = (fact: Fact): unknown =>
    sql`case when ${companies[fact]} is not distinct from ${was[fact] ?? null}
      then ${is[fact] ?? null} else ${companies[fact]} end`;
  // An answer that is cleared or no longer applies does not take away what was known without it.
  const facts = changed.map((fact) => [
    fact,
    after ? (is[fact] ?? known[fact] ?? null) : unlessSetSince(fact),
  ]);
  await tx.update(companies).set(Object.fromEntries(facts)).where(eq(companies.id, actor.companyId));
}
