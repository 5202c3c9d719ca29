import { type Context, type Day, formatDay, sum, type Text } from "@prokura/core";
import { type ImportSection, importSections, imports } from "@prokura/db";
import { and, desc, eq, lte, ne, sql } from "drizzle-orm";
import { formatMoney } from "../../../paper/money";
import { sumsByDay } from "../../accounts/day-sums";
import { covers, isNotice } from "../comparing/compare-day";

const [mostAnchors, mostGaps] = [1000, 5];

const startOf = ({ firstOn, closingOn }: ImportSection): Day => firstOn ?? closingOn ?? "";

/** Where one of an account's statements does not open with what the last one and the transactions since come to. */
export async function gapsBefore(context: Context, own: ImportSection[]): Promise<Text[]> {
  const opened = own.filter((section) => section.opening !== null && startOf(section));
  const [last, accountId] = [opened.map(startOf).sort().at(-1), own[0]?.accountId];
  if (!last) return [];
  const all = [...own, ...(await earlierSections(context, own, last))].filter(
    (section) => !isNotice(section),
  );
  const latestFirst = all.toSorted((one, other) =>
    (other.closingOn ?? "").localeCompare(one.closingOn ?? ""),
  );
  const gaps: Text[] = [];
  for (const section of opened) {
    const [start, opening] = [startOf(section), section.opening ?? 0];
    const others = latestFirst.filter((other) => other !== section);
    const before = others.filter(({ closingOn }) => closingOn !== null && closingOn <= start);
    const { closing, closingOn } = before[0] ?? {};
    if (typeof closing !== "number" || !closingOn || gaps.length === mostGaps) continue;
    if (before.some((other) => other.closingOn === closingOn && other.closing === opening)) continue;
    // It may begin halfway through a day that another has, or after rows that are not yet in the sums.
    const isBetween = (other: ImportSection): boolean =>
      startOf(other) < start && (other.lastOn ?? "") > closingOn;
    if (others.some((other) => covers(other, start) || (own.includes(other) && isBetween(other)))) continue;
    const days = accountId ? await sumsByDay(context, [accountId], { from: closingOn, to: start }) : [];
    const since = days.filter(({ day }) => day > closingOn && day < start);
    const expected = closing + sum(since.map(({ amount }) => amount));
    if (expected !== opening) gaps.push(gapInWords(section, closingOn, expected));
  }
  return gaps;
}

async function earlierSections(
  { tx }: Context,
  [first]: ImportSection[],
  last: Day,
): Promise<ImportSection[]> {
  if (!first?.accountId) return [];
  const { accountId, importId, firstOn, closingOn } = importSections;
  const rows = await tx
    .select({ section: importSections })
    .from(importSections)
    .innerJoin(imports, and(eq(imports.id, importId), eq(imports.status, "imported")))
    .where(
      and(
        eq(accountId, first.accountId),
        ne(importId, first.importId),
        lte(sql`coalesce(${firstOn}, ${closingOn})`, last),
      ),
    )
    .orderBy(desc(sql`coalesce(${firstOn}, ${closingOn})`))
    .limit(mostAnchors);
  return rows.map(({ section }) => section);
}

function gapInWords(section: ImportSection, closingOn: Day, expected: number): Text {
  const opening = section.opening ?? 0;
  const [is, should, by] = [opening, expected, opening - expected].map((one) =>
    formatMoney(one, section.currency),
  );
  const [since, start] = [closingOn, startOf(section)].map(formatDay);
  return {
    de: `Zwischen dem ${since} und dem ${start} fehlen vermutlich Umsätze über ${by}: Der Auszug beginnt mit ${is}, nach dem vorigen wären es ${should}. Importieren Sie auch den Auszug dazwischen.`,
    en: `Transactions of ${by} are probably missing between ${since} and ${start}: the statement opens with ${is}, and after the previous one it would be ${should}. Import the statement in between too.`,
  };
}
