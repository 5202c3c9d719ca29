import { type Context, fingerprint } from "@prokura/core";
import { type Import, type ImportSection, importSections, imports, transactions } from "@prokura/db";
import { and, between, eq, gte, inArray, isNull, lte, ne, type SQL } from "drizzle-orm";
import { closedMonths } from "../../../periods/closed";
import { monthOf } from "../../../periods/period";
import { sumsByDay } from "../../accounts/day-sums";
import { allAccounts } from "../../accounts/find";
import { basisOfLists } from "../lists/standing";
import { type Period, periodOf } from "../period";

export const accountIdsOf = (sections: ImportSection[]): string[] => [
  ...new Set(sections.flatMap(({ accountId }) => accountId ?? [])),
];

export type Overlapping = ImportSection & Pick<Import, "revision" | "moving">;

/** What other imports, which stand, say of these accounts in this period. */
export async function overlapping({ tx }: Context, sections: ImportSection[]): Promise<Overlapping[]> {
  const [period, importId] = [periodOf(sections), sections[0]?.importId];
  if (!period || !importId) return [];
  const rows = await tx
    .select({ section: importSections, revision: imports.revision, moving: imports.moving })
    .from(importSections)
    .innerJoin(imports, eq(imports.id, importSections.importId))
    .where(
      and(
        inArray(importSections.accountId, accountIdsOf(sections)),
        lte(importSections.firstOn, period.to),
        gte(importSections.lastOn, period.from),
        eq(imports.status, "imported"),
        ne(imports.id, importId),
      ),
    )
    .orderBy(importSections.importId, importSections.number);
  return rows.map(({ section, ...state }) => ({ ...section, ...state }));
}

export function enteredByHand(accountIds: string[], { from, to }: Period): SQL | undefined {
  const { importId, accountId, bookedOn } = transactions;
  return and(isNull(importId), inArray(accountId, accountIds), between(bookedOn, from, to));
}

/** Changes with anything that could change a preview's accounts or verdicts, and reads no imported row. */
export async function basisOf(context: Context, sections: ImportSection[]): Promise<string> {
  const { tx } = context;
  const accounts = (await allAccounts(context)).map(({ id, iban, number, currency }) => [
    id,
    iban,
    number,
    currency,
  ]);
  const [period, ids] = [periodOf(sections), accountIdsOf(sections)];
  const closed = (await closedMonths(context)).filter((month) => period && monthOf(month).to >= period.from);
  const ofLists = await basisOfLists(context, sections);
  if (!period || ids.length === 0) return fingerprint([...accounts, ...closed, ...ofLists]);
  const others = (await overlapping(context, sections)).map(({ importId, revision }) => [importId, revision]);
  const counts = await sumsByDay(context, ids, period);
  const byHand = await tx
    .select({ account: transactions.accountId, day: transactions.bookedOn, amount: transactions.amount })
    .from(transactions)
    .where(enteredByHand(ids, period))
    .orderBy(transactions.number);
  return fingerprint([accounts, others, counts, byHand, ...closed, ...ofLists]);
}
