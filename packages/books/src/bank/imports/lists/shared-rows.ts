import type { Context, Day } from "@prokura/core";
import { importRows, rowsOf, type Transaction, transactions } from "@prokura/db";
import { and, eq, isNotNull, type SQL, sql } from "drizzle-orm";
import { among } from "../../../among";
import { rebookTransactions } from "../../../ledger/rebook";
import { queueCategorising } from "../../categorising/queue";
import { matchSurely } from "../../matching/match-surely";
import { type Assignment, assign } from "../../transactions/assign";
import { asBatch } from "../moving/batch";
import { loadListTerms, partsOfListed } from "./parts";
import { standingLists } from "./standing";

// A payment that a list and a statement both name is one transaction, whose id both rows have. Day, account and texts
// are the statement's while that stands, and the list's otherwise. The category is the list's.

/** Of a transaction: a list other than its own import has it too. */
export function isListedElsewhere(context: Context): SQL {
  return sql`(transactions.listed_on is not null and exists (select from import_rows other
    where other.id = transactions.id and other.listed is not null
      and other.import_id <> transactions.import_id and other.import_id in ${standingLists(context)}))`;
}

/** Makes the transactions of these rows theirs. */
async function adopt(context: Context, rows: SQL | undefined): Promise<void> {
  const update = sql`update transactions set import_id = given.import_id, account_id = given.account_id,
      booked_on = given.booked_on, value_on = given.value_on, foreign_amount = given.foreign_amount,
      foreign_currency = given.foreign_currency, party = given.party, party_key = given.party_key,
      party_iban = given.party_iban, memo = given.memo, booking_text = given.booking_text,
      end_to_end_id = given.end_to_end_id, creditor_id = given.creditor_id, movement = given.movement,
      note = case when given.listed is null then coalesce(note, nullif(transactions.memo, '')) else nullif(note, given.memo) end,
      taxed_on = coalesce(nullif(taxed_on, listed_on), case when listed_on < given.booked_on then listed_on end)
    from (select import_rows.*, (select account_id from import_sections
        where import_id = import_rows.import_id and number = section) as account_id
      from import_rows where ${rows}) given
    where transactions.id = given.id and transactions.import_id <> given.import_id
    returning transactions.id`;
  let ids: string[] = [];
  await asBatch(context, async () => {
    ids = (await rowsOf<{ id: string }>(context.tx, update)).map(({ id }) => id);
  });
  await rebookTransactions(context, ids);
}

const unchanged = ({ id, parts, status, reason }: Transaction): Assignment => ({
  id,
  parts,
  status,
  reason,
  keepsVat: true,
});

/** What a person or the assistant has settled, and what pays an invoice or a bill or may do so, stays as it is. */
function givesWay({ status, reason }: Transaction): boolean {
  return status !== "checked" && !["assistant", "match", "likelyMatch"].includes(reason?.by ?? "");
}

async function bookListed(context: Context, rows: SQL | undefined): Promise<void> {
  const { tx } = context;
  const listed = await tx
    .select()
    .from(importRows)
    .where(and(rows, isNotNull(importRows.listed)));
  if (listed.length === 0) return;
  const [terms, byId] = [await loadListTerms(context), new Map(listed.map((row) => [row.id, row]))];
  const days = listed.map(({ id, bookedOn, memo }) => ({ id, day: bookedOn, said: memo }));
  const isOfRows = among(transactions.id, [...byId.keys()]);
  const found = await tx.select().from(transactions).where(and(isOfRows, sql`listed_on is null`));
  const assignments = found.map((one): Assignment => {
    const row = byId.get(one.id);
    if (!row?.listed || !givesWay(one)) return unchanged(one);
    const parts = partsOfListed(terms, { ...row, listed: row.listed });
    return { id: one.id, parts, status: "checked", reason: { by: "list" } };
  });
  await asBatch(context, async () => {
    await tx.execute(sql`update transactions set listed_on = given.day, note = coalesce(note, nullif(nullif(said, ''), memo))
      from json_to_recordset(${JSON.stringify(days)}::text::json) as given (id uuid, day date, said text)
      where transactions.id = given.id and ${isOfRows} and listed_on is null`);
    await assign(context, assignments);
  });
  // A bill that is there already must not count a second time.
  await matchSurely(context, found);
}

/** Once these rows have their transactions: a statement's take over those of a list, and a list's give theirs a category. */
export async function joinRows(context: Context, rows: SQL | undefined): Promise<void> {
  await adopt(context, and(rows, sql`listed is null and exists ${standingLists(context)}`));
  await bookListed(context, rows);
}

/** Before these rows lose their transactions: those that another file has too are left to it. */
export async function partRows(context: Context, rows: SQL | undefined): Promise<void> {
  const { tx } = context;
  const own = await tx
    .select({ id: importRows.id, importId: importRows.importId, listed: importRows.listed })
    .from(importRows)
    .where(rows);
  const [first] = own;
  if (!first) return;
  const ids = own.map(({ id }) => id);
  if (!first.listed) {
    const ofLists = sql`listed is not null and import_id in ${standingLists(context)}`;
    return adopt(context, and(among(importRows.id, ids), ofLists));
  }
  const isShared = and(among(transactions.id, ids), sql`import_id is distinct from ${first.importId}`);
  const shared = await tx.select().from(transactions).where(isShared);
  if (shared.length === 0) return;
  await asBatch(context, async () => {
    await tx.update(transactions).set({ listedOn: null }).where(isShared);
    await assign(
      context,
      shared.map((one) =>
        one.reason?.by === "list" ? { id: one.id, parts: [], status: "new", reason: null } : unchanged(one),
      ),
    );
  });
  await queueCategorising(context);
}

/** The first day on which taking this import back would change a transaction that it shares. */
export async function firstSharedDay(context: Context, id: string): Promise<Day | undefined> {
  const [first] = await context.tx
    .select({ day: sql<Day | null>`min(least(${transactions.listedOn}, ${transactions.bookedOn}))::text` })
    .from(importRows)
    .innerJoin(transactions, eq(transactions.id, importRows.id))
    .where(and(eq(importRows.importId, id), isNotNull(transactions.listedOn)));
  return first?.day ?? undefined;
}
