import type { Context } from "@prokura/core";
import { type ImportSection, importRows, type RowVerdict, transactions } from "@prokura/db";
import { and, between, eq, inArray, ne, or, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import { grouped } from "../../../grouped";
import type { Period } from "../period";
import { isTaken, stands } from "../spans";
import { enteredByHand } from "./basis";
import { compareDay, isNotice, type Row } from "./compare-day";

const { importId, section, position, bookedOn, verdict, amount, batch, batchAmount } = importRows;
const { party, partyIban, memo, endToEndId, bankReference, movement } = importRows;
const compared = {
  section,
  bookedOn,
  amount,
  batch,
  batchAmount,
  party,
  partyIban,
  memo,
  endToEndId,
  bankReference,
  movement,
};

type Dated = Row & { bookedOn: string };

const rowsOf = (sections: ImportSection[], { from, to }: Period): SQL | undefined =>
  and(
    eq(importId, sections[0]?.importId ?? ""),
    between(bookedOn, from, to),
    inArray(
      section,
      sections.map(({ number }) => number),
    ),
  );

/** As one parameter, since a statement takes only so many. */
const isAmong = (column: SQLWrapper, numbers: Iterable<number>): SQL =>
  sql`${column} in (select unnest(${`{${[...numbers].join()}}`}::text::bigint[]))`;

/** Gives its verdicts to the rows that one account's `own` sections have in these whole days. */
export async function compareSpan(
  context: Context,
  own: ImportSection[],
  others: ImportSection[],
  days: Period,
): Promise<void> {
  const { tx } = context;
  const reaches = ({ firstOn, lastOn }: ImportSection): boolean =>
    !!firstOn && !!lastOn && firstOn <= days.to && lastOn >= days.from;
  const [mine, earlier] = [own.filter(reaches), others.filter(reaches)];
  if (mine.length === 0) return;
  const booked = and(rowsOf(mine, days), ne(verdict, "pending"));
  const byHand = await handRows(context, mine[0]?.accountId, days);
  if (mine.length === 1 && earlier.length === 0 && byHand.length === 0) {
    await tx
      .update(importRows)
      .set({ verdict: "new" })
      .where(and(booked, ne(verdict, "new")));
    return;
  }

  const found = await tx
    .select({ ...compared, position, verdict })
    .from(importRows)
    .where(booked)
    .orderBy(position);
  const rows = withSources(found, mine);
  const amounts = new Set(rows.flatMap(({ amount, batchAmount }) => [amount, batchAmount ?? amount]));
  const known = grouped(
    [...byHand, ...(await importedRows(context, earlier, days, amounts))],
    ({ bookedOn }) => bookedOn,
  );
  const verdicts = [...grouped(rows, ({ bookedOn }) => bookedOn)].flatMap(([day, ofDay]) => [
    ...compareDay(day, ofDay, known.get(day) ?? [], earlier),
  ]);
  const changed = grouped(verdicts, ([row, given]): RowVerdict | undefined =>
    row.verdict === given ? undefined : given,
  );
  for (const [given, some] of changed) {
    const positions = some.map(([row]) => row.position);
    if (given)
      await tx
        .update(importRows)
        .set({ verdict: given })
        .where(and(booked, isAmong(position, positions)));
  }
}

function withSources<Found extends { section: number }>(
  rows: Found[],
  sections: ImportSection[],
): (Found & Pick<Row, "source">)[] {
  const sources = new Map(sections.map((one) => [one.number, one]));
  return rows.map((row) => ({ ...row, source: sources.get(row.section) }));
}

/** As their files had them, where their transactions still exist and could be one of these amounts. */
async function importedRows(
  { tx }: Context,
  sections: ImportSection[],
  days: Period,
  amounts: Set<number>,
): Promise<Dated[]> {
  const found: Dated[][] = [];
  for (const own of grouped(sections, ({ importId }) => importId).values()) {
    const mayFit = own.some(isNotice)
      ? undefined
      : or(isAmong(amount, amounts), isAmong(batchAmount, amounts));
    const rows = await tx
      .select(compared)
      .from(importRows)
      .where(and(rowsOf(own, days), isTaken, mayFit, stands));
    found.push(withSources(rows, own));
  }
  return found.flat();
}

async function handRows(
  { tx }: Context,
  accountId: string | null | undefined,
  days: Period,
): Promise<Dated[]> {
  if (!accountId) return [];
  const { bookedOn, amount, party, memo } = transactions;
  const rows = await tx
    .select({ bookedOn, amount, party, memo })
    .from(transactions)
    .where(enteredByHand([accountId], days));
  return rows.map((row) => ({
    ...row,
    batch: null,
    batchAmount: null,
    partyIban: null,
    endToEndId: null,
    bankReference: null,
  }));
}
