import { isDeepStrictEqual } from "node:util";
import type { Context } from "@prokura/core";
import type { Reason, Transaction } from "@prokura/db";
import { eurosOf } from "../../ledger/transaction-rules";
import { valueByMonthRates } from "../currency/month-rate";
import { asBatch } from "../imports/moving/batch";
import { matchBill } from "../matching/match-document";
import { matchSurely } from "../matching/match-surely";
import { settleProviderTransfers } from "../matching/provider-transfers";
import { withoutReceipts } from "../matching/receipt-values";
import { type Assignment, assign } from "../transactions/assign";
import { canBook, guessedPart, loadTaxStatus, type TaxStatus } from "../transactions/parts";
import { categorise } from "./core/categorise";
import type { Verdict } from "./core/verdict";
import { loadKnowledge } from "./load/knowledge";
import type { Sighted } from "./load/precedents";

function assignmentOf(row: Transaction, verdict: Verdict | undefined, tax: TaxStatus): Assignment {
  if (!verdict) return { id: row.id, parts: [], status: "open", reason: null };
  const { parts, reason, isSure } = verdict;
  const isBookable = eurosOf(row) !== null && parts.every(({ category }) => canBook(tax, category));
  return {
    id: row.id,
    parts: parts.map((part) => guessedPart(tax, part)),
    status: isSure && isBookable ? "booked" : "suggested",
    reason,
  };
}

/** One more confirmation of the same is no reason to rewrite all of a party's rows. */
const gistOf = (reason: Reason | null): object => ({ ...reason, times: undefined });

function differs(row: Transaction, { parts, status, reason }: Assignment): boolean {
  return !isDeepStrictEqual(
    [row.status, gistOf(row.reason), withoutReceipts(row.parts)],
    [status, gistOf(reason), parts],
  );
}

export interface Sorted {
  matched: number;
  changed: number;
  /** Those for which nothing spoke. */
  unknown: Sighted[];
}

/** Within a write: matches what is sure, and gives each of the others what speaks for it now. */
export async function sort(context: Context, due: readonly Transaction[]): Promise<Sorted> {
  const { settled, reopened } = await settleProviderTransfers(context, due);
  const rows = await valueByMonthRates(
    context,
    due.filter(({ id }) => !settled.has(id)),
  );
  const { matched, likely } = await matchSurely(context, rows);
  const { sighted, knowledge } = await loadKnowledge(
    context,
    rows.filter(({ id }) => !matched.has(id) && !likely.has(id)),
  );
  const tax = await loadTaxStatus(context);

  const unknown: Sighted[] = [];
  const outcomes = sighted.map(({ row, look }): [Transaction, Assignment] => {
    const verdict = categorise(look, knowledge);
    if (verdict?.isSure) knowledge.memory.add(look, verdict.parts, "categoriser");
    if (!verdict && row.amount !== 0) unknown.push({ row, look });
    return [row, assignmentOf(row, verdict, tax)];
  });
  // What may pay an invoice or a bill would count twice under a category.
  for (const row of rows) {
    const document = likely.get(row.id);
    if (document)
      outcomes.push([
        row,
        { id: row.id, parts: [], status: "open", reason: { by: "likelyMatch", document } },
      ]);
  }

  const changes = outcomes.filter(([row, assignment]) => differs(row, assignment));
  const those = (isFirstSight: boolean): Assignment[] =>
    changes
      .filter(([{ status, importId }]) => (status === "new" && importId !== null) === isFirstSight)
      .map(([, assignment]) => assignment);
  // The first category belongs to the import. A later change is in the trail, where a waiting card notices it.
  await asBatch(context, () => assign(context, those(true)));
  await assign(context, those(false));
  for (const id of reopened) await matchBill(context, { id });
  return { matched: matched.size, changed: changes.length, unknown };
}
