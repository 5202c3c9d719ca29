import { addDays, type Context, type Day } from "@prokura/core";
import { ledgerEntries, type OpeningRow, openings } from "@prokura/db";
import { and, eq, lt, notInArray } from "drizzle-orm";
import { type AnyEntry, entriesWhere } from "../ledger/journal";
import type { Period } from "../periods/period";
import { fiscalYearOf } from "../reports/scope";
import { loadTaxSettings } from "../taxes/settings/load";

export type Opening = Omit<OpeningRow, "id" | "companyId">;

export const openingPath = "/ledger/opening";

export const nothingStated: Omit<Opening, "startsOn"> = {
  accounts: {},
  euros: {},
  balances: {},
  vatOwed: null,
  totals: {},
  wasSmallBusiness: false,
  unfiled: {},
  turnoverLastYear: null,
  turnoverThisYear: null,
};

export const isStated = (amounts: Opening["totals"]): boolean => Object.keys(amounts).length > 0;

/** The day whose closing balances are stated, and on which they are posted. */
export const eveOf = ({ startsOn }: Pick<Opening, "startsOn">): Day => addDays(startsOn, -1);

/** Undefined for a business that has kept its books here from the beginning. */
export async function loadOpening({ tx, actor }: Context): Promise<Opening | undefined> {
  const [row] = await tx.select().from(openings).where(eq(openings.companyId, actor.companyId));
  if (!row) return undefined;
  const { id, companyId, ...opening } = row;
  return opening;
}

export async function saveOpening({ tx, actor }: Context, opening: Opening): Promise<void> {
  await tx
    .insert(openings)
    .values({ ...opening, companyId: actor.companyId })
    .onConflictDoUpdate({ target: openings.companyId, set: opening });
}

/** Its entries name the company as their source, which outlasts an opening that is undone and stated again. */
export function openingsOwn(context: Context): Promise<AnyEntry[]> {
  return entriesWhere(context, eq(ledgerEntries.sourceId, context.actor.companyId));
}

/** The fiscal year of the start, up to its eve. It ends before it begins where the start is the year's first day. */
export async function yearSoFar(context: Context, opening: Pick<Opening, "startsOn">): Promise<Period> {
  const { fiscalYearStart } = await loadTaxSettings(context);
  return { from: fiscalYearOf(opening.startsOn, fiscalYearStart).from, to: eveOf(opening) };
}

/** The first day from which totals or documents tell of the business. */
export async function booksSince(context: Context, opening: Opening): Promise<Day> {
  if (isStated(opening.totals)) return (await yearSoFar(context, opening)).from;
  const { companyId, bookedOn, kind } = ledgerEntries;
  const [first] = await context.tx
    .select({ bookedOn })
    .from(ledgerEntries)
    .where(
      and(
        eq(companyId, context.actor.companyId),
        lt(bookedOn, opening.startsOn),
        notInArray(kind, ["opening", "asset", "depreciation"]),
      ),
    )
    .orderBy(bookedOn)
    .limit(1);
  return first?.bookedOn ?? opening.startsOn;
}
