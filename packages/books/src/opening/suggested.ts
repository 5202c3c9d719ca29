import { addDays, type Cents, type Context, type Day, sum } from "@prokura/core";
import { importSections, imports } from "@prokura/db";
import { and, eq, gte, isNotNull, isNull, lte, sql } from "drizzle-orm";
import { sumsByDay } from "../bank/accounts/day-sums";
import { eveOf, type Opening } from "./load";

/** A statement that begins later may have left out what moved in between. */
const mostDaysAfterStart = 14;

/** An account's balance on the eve, worked back from the first statement that states one on or after it. */
export async function balanceByStatement(
  context: Context,
  opening: Opening,
  id: string,
): Promise<Cents | undefined> {
  const { accountId, importId, closing, closingOn, firstOn } = importSections;
  const stands = and(eq(imports.id, importId), eq(imports.status, "imported"), isNull(imports.moving));
  const [found] = await context.tx
    .select({ closing, closingOn: sql<Day>`${closingOn}::text` })
    .from(importSections)
    .innerJoin(imports, stands)
    .where(
      and(
        eq(accountId, id),
        isNotNull(closing),
        gte(closingOn, eveOf(opening)),
        lte(sql`coalesce(${firstOn}, ${closingOn})`, addDays(opening.startsOn, mostDaysAfterStart)),
      ),
    )
    .orderBy(closingOn, eq(importSections.format, "camt.052"))
    .limit(1);
  if (!found || found.closing === null) return undefined;
  const since = await sumsByDay(context, [id], { from: opening.startsOn, to: found.closingOn });
  return found.closing - sum(since.map(({ amount }) => amount));
}
