import { type Day, sum } from "@prokura/core/pure";
import type { ImportRow, ImportSection, RowVerdict } from "@prokura/db";
import { grouped } from "../../../grouped";
import { pairUp, type Unit } from "./pairing";
import {
  areAlike,
  areOtherMovements,
  type Gist,
  gistOf,
  goToOtherAccounts,
  resemblance,
  type Wording,
} from "./resemblance";

/** What one file says of the account. */
export type Source = Pick<ImportSection, "format" | "firstOn" | "lastOn">;

export interface Row extends Wording, Pick<ImportRow, "amount" | "batch" | "batchAmount"> {
  /** None where a person entered it. */
  source?: Source;
}

/** A camt.054 gives details of some entries of a statement, and is none itself. */
export const isNotice = (source?: Source): boolean => source?.format === "camt.054";

export const covers = ({ firstOn, lastOn }: Source, day: Day): boolean =>
  !!firstOn && !!lastOn && firstOn <= day && day <= lastOn;

/**
 * The verdicts on one day's rows of one account. `known` are its transactions of that day, and `earlier` the files
 * that they came from. Each new file is compared with those and with the new files before it, its notices last.
 */
export function compareDay<New extends Row>(
  day: Day,
  rows: New[],
  known: Row[],
  earlier: Source[],
): Map<New, RowVerdict> {
  const verdicts = new Map<New, RowVerdict>();
  const [there, seen] = [[...known], earlier.filter((source) => covers(source, day))];
  const files = [...grouped(rows, ({ source }) => source)];
  for (const [source, mine] of files.sort(([one], [other]) => +isNotice(one) - +isNotice(other))) {
    const statements = seen.filter((one) => !isNotice(one));
    const isDetails = isNotice(source) && statements.length > 0;
    const paired = isDetails ? new Set<Row>(mine) : pairDay(day, mine, there, statements);
    const left = new Set(there.filter((row) => !paired.has(row)).map(({ amount }) => amount));
    for (const row of mine) {
      if (paired.has(row)) verdicts.set(row, isDetails ? "details" : "known");
      else {
        verdicts.set(row, left.has(row.amount) ? "alike" : "new");
        there.push(row);
      }
    }
    if (source) seen.push(source);
  }
  return verdicts;
}

/**
 * A file may begin or end halfway through a day. Two that both have the day's start, or both its end, have the same
 * payments as far as the shorter goes, so counting decides whatever their texts say. Otherwise the texts must agree.
 */
function pairDay(day: Day, mine: Row[], theirs: Row[], statements: Source[]): Set<Row> {
  const hasStart = ({ firstOn }: Source): boolean => !!firstOn && firstOn < day;
  const hasEnd = ({ lastOn }: Source): boolean => !!lastOn && lastOn > day;
  const isWhole = (source: Source): boolean => hasStart(source) && hasEnd(source);
  const isKnownWhole = statements.some(isWhole);
  function countingDecides({ source: one }: Row, { source: other }: Row): boolean {
    if (!one || !other) return true;
    if (isNotice(one) || isNotice(other)) return isNotice(one) !== isNotice(other);
    return isKnownWhole || isWhole(one) || [hasStart, hasEnd].some((has) => has(one) && has(other));
  }

  const gists = new Map<Row, Gist>();
  const gist = (row: Row): Gist => gists.get(row) ?? gists.set(row, gistOf(row)).get(row) ?? gistOf(row);
  const alike = (one: Row, other: Row): boolean =>
    areAlike(gist(one), gist(other), one.source?.format === other.source?.format);
  const where =
    (fit: (one: Row, other: Row) => boolean) =>
    ({ rows: [one] }: Unit<Row>, { rows: [other] }: Unit<Row>): number | undefined =>
      one &&
      other &&
      !areOtherMovements(one, other) &&
      !goToOtherAccounts(gist(one), gist(other)) &&
      fit(one, other)
        ? resemblance(gist(one), gist(other))
        : undefined;

  const paired = new Set<Row>();
  const both = (unitsOf: (rows: Row[]) => Unit<Row>[]): [Unit<Row>[], Unit<Row>[]] => [
    unitsOf(mine),
    unitsOf(theirs),
  ];
  const isUnbatched = ({ batch }: Row): boolean => batch === null;
  pairUp(paired, both(singles), { keyOf: wordForWord, weigh: () => 0 });
  if (mine.every((row) => paired.has(row))) return paired;
  pairUp(
    paired,
    both((rows) => singles(rows.filter(isUnbatched))),
    { weigh: where(alike) },
  );
  pairUp(paired, both(batches), { weigh: () => 0 });
  pairUp(paired, [batches(mine), singles(theirs.filter(isUnbatched))], { weigh: () => 0 });
  pairUp(paired, [singles(mine.filter(isUnbatched)), batches(theirs)], { weigh: () => 0 });
  pairUp(paired, both(singles), { weigh: where(alike) });
  pairUp(paired, both(singles), { weigh: where(countingDecides) });
  const notices = theirs.filter((row) => isNotice(row.source) && !paired.has(row));
  if (!isNotice(mine[0]?.source)) pairUp(paired, [singles(mine), noticeTotals(notices)], { weigh: () => 0 });
  return paired;
}

const singles = (rows: Row[]): Unit<Row>[] => rows.map((row) => ({ rows: [row], amount: row.amount }));

const wordForWord = ({ amount, rows: [row] }: Unit<Row>): string =>
  [amount, row?.party, row?.partyIban, row?.memo, row?.endToEndId, row?.bankReference].join("\n");

/** The rows of each file, in groups. */
function perFile(rows: Row[], keyOf: (row: Row) => unknown): Row[][] {
  return [...grouped(rows, ({ source }) => source).values()].flatMap((own) => [
    ...grouped(own, keyOf).values(),
  ]);
}

/** Another format may have a batch as one row. */
function batches(rows: Row[]): Unit<Row>[] {
  const batched = rows.filter(({ batch }) => batch !== null);
  return perFile(batched, ({ batch }) => batch).map((own) => ({
    rows: own,
    amount: own[0]?.batchAmount ?? 0,
  }));
}

/** Some banks' notices have an entry for each payment, and their statements one for the sum. */
function noticeTotals(rows: Row[]): Unit<Row>[] {
  return perFile(rows, ({ amount }) => amount < 0).map((own) => ({
    rows: own,
    amount: sum(own.map(({ amount }) => amount)),
  }));
}
