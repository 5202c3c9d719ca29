import type { Context } from "@prokura/core";
import { counters } from "@prokura/db";
import { sql } from "drizzle-orm";

/** The first of `count` numbers that no record of this kind has had. They start at 1. */
export async function takeNumbers(
  { tx, actor }: Context,
  name: typeof counters.$inferInsert.name,
  count = 1,
): Promise<number> {
  const [{ last } = { last: count }] = await tx
    .insert(counters)
    .values({ companyId: actor.companyId, name, last: count })
    .onConflictDoUpdate({
      target: [counters.companyId, counters.name],
      set: { last: sql`${counters.last} + ${count}` },
    })
    .returning({ last: counters.last });
  return last - count + 1;
}
