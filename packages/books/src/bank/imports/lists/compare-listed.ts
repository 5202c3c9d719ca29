import { addDays, type Context, type Day } from "@prokura/core";
import { type ImportSection, importRows, type RowKey, type RowVerdict, rowsOf } from "@prokura/db";
import { and, eq, type SQL, sql } from "drizzle-orm";
import { loadLock } from "../../../periods/closed";
import { openFrom } from "../../../periods/lock";
import { endOfSpan, within } from "../spans";
import type { Step } from "../steps";
import { delays, fitOf, namesAgree, pairsOf, type Side } from "./same-payment";
import { isList, paidWith } from "./sources";
import { listsStand, standingLists } from "./standing";

type Row = Side & RowKey;
type Other = Side & { id: string };
type Judged = RowKey & { verdict: RowVerdict; id?: string };

const sideOf = (table: string): SQL =>
  sql.raw(
    `${table}.id, ${table}.booked_on::text as "bookedOn", ${table}.amount::float8, ${table}.party, ${table}.memo`,
  );

/** Of these rows' amounts, and from so many days before the first to so many after the last. */
function around(table: string, rows: readonly Row[], before: number, after: number): SQL {
  const [from, to] = [
    addDays(rows[0]?.bookedOn as Day, -before),
    addDays(rows.at(-1)?.bookedOn as Day, after),
  ];
  const amounts = `{${[...new Set(rows.map(({ amount }) => amount))].join()}}`;
  const of = sql.raw(table);
  return sql`${of}.booked_on between ${from} and ${to} and ${of}.amount in (select unnest(${amounts}::text::bigint[]))`;
}

/** What earlier lists have brought, on whichever account. */
function listedBefore(context: Context, rows: readonly Row[]): Promise<Other[]> {
  return rowsOf(
    context.tx,
    sql`select ${sideOf("listed")}, null as "accountId" from import_rows listed
      where import_id in ${standingLists(context)} and verdict in ('new', 'alike', 'merged') and ${around("listed", rows, 0, 0)}
        and (select true from transactions where id = listed.id)
      order by booked_on, position`,
  );
}

function unlisted({ tx, actor }: Context, rows: readonly Row[]): Promise<Other[]> {
  return rowsOf(
    tx,
    sql`select ${sideOf("paid")}, account_id as "accountId",
        (select min(first_on)::text from import_sections where import_id = paid.import_id) as "coveredFrom"
      from transactions paid
      where company_id = ${actor.companyId} and currency = 'EUR' and listed_on is null
        and ${around("paid", rows, delays.before, delays.most)}
      order by booked_on, number`,
  );
}

/** The transactions that only a list knows of. */
function onlyListed(context: Context, rows: readonly Row[]): Promise<Other[]> {
  return rowsOf(
    context.tx,
    sql`select ${sideOf("listed")}, account_id as "accountId",
        exists (select from import_sections
          where import_id = listed.import_id and account_id = listed.account_id and account_key = 'list cash') as "isCash"
      from transactions listed
      where import_id in ${standingLists(context)} and ${around("listed", rows, delays.most, delays.before)}
      order by booked_on, number`,
  );
}

/** `used` are the transactions that earlier rows of this import have been paired with. */
async function judge(context: Context, rows: Row[], ofList: boolean, used: Set<string>): Promise<Judged[]> {
  const free = (all: Other[]): Other[] => all.filter(({ id }) => !used.has(id));
  const before = ofList ? free(await listedBefore(context, rows)) : [];
  const known = pairsOf(rows, before, (one, other) =>
    one.bookedOn === other.bookedOn &&
    ((one.party === other.party && one.memo === other.memo) || namesAgree(one, other))
      ? Number(one.memo === other.memo)
      : undefined,
  );
  const left = rows.filter((row) => !known.has(row));
  const others = free(await (ofList ? unlisted : onlyListed)(context, rows));
  const merged = pairsOf(left, others, (mine, theirs) =>
    ofList ? fitOf(mine, theirs) : fitOf(theirs, mine),
  );
  for (const { id } of [...known.values(), ...merged.values()]) used.add(id);

  const keyOf = ({ bookedOn, amount }: Side): string => `${bookedOn} ${amount}`;
  const alike = new Set(free([...before, ...others]).map(keyOf));
  const firstOpen = openFrom(await loadLock(context)) ?? "";
  return rows.flatMap((row): Judged[] => {
    const [{ bookedOn, position }, twin] = [row, merged.get(row)];
    // In a closed month the transaction stays as it is.
    if (twin && twin.bookedOn >= firstOpen && bookedOn >= firstOpen)
      return [{ bookedOn, position, verdict: "merged", id: twin.id }];
    if (twin || known.has(row)) return [{ bookedOn, position, verdict: "known" }];
    return alike.has(keyOf(row)) ? [{ bookedOn, position, verdict: "alike" }] : [];
  });
}

async function newRows({ tx }: Context, sections: ImportSection[], span: SQL | undefined): Promise<Row[]> {
  const { bookedOn, position, section, amount, party, memo } = importRows;
  const rows = await tx
    .select({ bookedOn, position, section, amount, party, memo })
    .from(importRows)
    .where(span)
    .orderBy(bookedOn, position);
  const own = new Map(sections.map((one) => [one.number, one]));
  return rows.flatMap((row) => {
    const section = own.get(row.section);
    if (section?.currency !== "EUR") return [];
    return {
      ...row,
      accountId: section.accountId,
      coveredFrom: section.firstOn,
      isCash: isList(section) && paidWith(section) === "cash",
    };
  });
}

/** Before an import is compared anew. A merged row has had the id of its transaction. */
export async function forgetPairs({ tx }: Context, id: string, ofList: boolean): Promise<void> {
  const isPaired = ofList ? sql`verdict <> 'new'` : eq(importRows.verdict, "merged");
  await tx
    .update(importRows)
    .set({ verdict: "new", id: sql`default` })
    .where(and(within(id), isPaired));
}

/** Finds the rows that an expense list and a statement, or two lists, have in common, whichever came first. */
export async function compareListed(step: Step, id: string, sections: ImportSection[]): Promise<void> {
  const [ofList, used] = [sections.some(isList), new Set<string>()];
  if (!ofList && !(await step(listsStand))) return;
  let after: RowKey | undefined;
  do {
    const from = after;
    after = await step(async (context) => {
      const isOpen = sql`verdict in ('new', 'alike')`;
      const end = await endOfSpan(context, and(within(id, from), isOpen));
      const rows = await newRows(context, sections, and(within(id, from, end), isOpen));
      const judged = rows.length > 0 ? await judge(context, rows, ofList, used) : [];
      await context.tx.execute(
        sql`update import_rows set verdict = given.verdict, id = coalesce(given.id, import_rows.id)
          from json_to_recordset(${JSON.stringify(judged)}::text::json) as given ("bookedOn" date, position int, verdict text, id uuid)
          where ${within(id, from, end)} and booked_on = given."bookedOn" and import_rows.position = given.position`,
      );
      return end;
    });
  } while (after);
}
