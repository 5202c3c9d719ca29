import { type Context, orRefused, Refusal } from "@prokura/core";
import { bills, receiptLinks } from "@prokura/db";
import { and, eq, ne } from "drizzle-orm";
import { loadLock } from "../../periods/closed";
import { isClosed } from "../../periods/lock";
import { closedProblem } from "../../periods/refusal";
import { monthName } from "../../periods/words";
import { assign } from "../transactions/assign";
import { transactionLine } from "../transactions/words";
import { has, type Lead } from "./leads";
import { link, planLink } from "./link";
import { loadLinked } from "./load-linked";
import { loadPayables } from "./load-payables";
import { loadReceipt } from "./load-receipts";
import { attachSurely, findPayments, pay } from "./match-surely";
import type { Linked, Matchable } from "./matchable";
import { transactionsNear } from "./nearby";
import { applyReceipts } from "./receipt-links";

/** Once a bill is in the ledger, a transaction that has its receipt is the same cost, whatever its amount or category. */
async function havingReceipt(context: Context, { id, receiptId }: Matchable): Promise<Linked[]> {
  if (!receiptId) return [];
  const having = await context.tx
    .select({ id: receiptLinks.transactionId })
    .from(receiptLinks)
    .innerJoin(bills, eq(bills.receiptId, receiptLinks.receiptId))
    .where(and(eq(bills.id, id), ne(bills.status, "draft")));
  return (await loadLinked(context, having)).filter(
    ({ matchedIds, dismissedIds }) => ![...matchedIds, ...dismissedIds].includes(id),
  );
}

async function payByReceipt(
  context: Context,
  { id }: Matchable,
  having: readonly Linked[],
): Promise<Linked[]> {
  const paying: Linked[] = [];
  for (const transaction of having) {
    const bill = await loadPayables(context, [id]);
    const linking = await orRefused(() => planLink(context, transaction, bill, {}));
    if ("outcome" in linking || linking.shares.some(({ isReturn }) => isReturn)) continue;
    await link(context, {
      ...linking,
      assignment: { ...linking.assignment, status: linking.left === 0 ? "booked" : "open" },
    });
    paying.push(transaction);
  }
  return paying;
}

/** Its cost cannot leave a closed month, so the bill would count it again. */
function refuseAsBooked(context: Context, transaction: Linked): never {
  const [line, { de, en }] = [transactionLine(transaction), monthName(transaction.bookedOn)];
  const message = {
    de: `Das ist im abgeschlossenen ${de} schon gebucht und würde doppelt zählen: ${line}. Hängen Sie das Dokument als Beleg an diesen Umsatz, oder lassen Sie den Monat wieder öffnen.`,
    en: `This is already booked in ${en}, which is closed, and would count twice: ${line}. Attach the document to that transaction as its receipt, or ask to reopen the month.`,
  };
  throw new Refusal([{ ...closedProblem(context, transaction.bookedOn), message }]);
}

/** A person who chose the category before the document was booked is asked again, once. */
export function losesCategory(lead: Lead, isNew: boolean): boolean {
  const { parts, status, reason } = lead.transaction;
  if (!lead.fit || parts.length === 0) return false;
  if (status !== "checked" && reason?.by !== "assistant") return true;
  return isNew && (lead.document.kind === "invoice" || has(lead, "day", "number"));
}

/**
 * For a bill that is new, changed or marked paid. Returns the transactions that it was matched to, and its action
 * needs `restoreBooks`. One that only may be its payment loses its category, and waits for a person.
 */
export async function matchBill(
  context: Context,
  { id }: { id: string },
  { isNew = false, wasDraft = false } = {},
): Promise<Linked[]> {
  const [bill] = await loadPayables(context, [id]);
  if (!bill) return [];
  const { sure, likely } = await findPayments(context, await transactionsNear(context, bill));
  const lock = await loadLock(context);
  const isOpen = ({ bookedOn }: Linked): boolean => !isClosed(lock, bookedOn);
  const found = sure.filter(({ slots }) => slots.some(({ document }) => document.id === id));
  const own = found.filter(({ transaction }) => isOpen(transaction));
  await pay(context, own);
  const doubted = likely.filter(
    (lead) => lead.document.id === id && isOpen(lead.transaction) && losesCategory(lead, isNew),
  );
  const reason = { by: "likelyMatch", document: bill.number } as const;
  await assign(
    context,
    doubted.map(({ transaction }) => ({ id: transaction.id, parts: [], status: "open", reason })),
  );
  const having = await havingReceipt(context, bill);
  const booked = [...found.map(({ transaction }) => transaction), ...having].find((one) => !isOpen(one));
  if (booked && (isNew || wasDraft) && bill.kind === "bill") refuseAsBooked(context, booked);
  return [
    ...own.map(({ transaction }) => transaction),
    ...(await payByReceipt(context, bill, having.filter(isOpen))),
  ];
}

/** The same for an invoice that is issued or marked paid, whose money may be on a statement already. */
export const matchInvoice = matchBill;

/**
 * For a receipt that is new or corrected: the transactions that have it take its values, and one without gets it
 * where that is sure. Returns those that were newly matched, and its action needs `restoreBooks`.
 */
export async function matchReceipt(context: Context, { id }: { id: string }): Promise<Linked[]> {
  const { tx } = context;
  const having = await tx
    .select({ id: receiptLinks.transactionId })
    .from(receiptLinks)
    .where(eq(receiptLinks.receiptId, id));
  await applyReceipts(context, having);
  const [bill] = await tx.select({ id: bills.id }).from(bills).where(eq(bills.receiptId, id));
  if (bill) return matchBill(context, bill);
  const [receipt] = having.length > 0 ? [] : await loadReceipt(context, id);
  return receipt ? attachSurely(context, await transactionsNear(context, receipt), id) : [];
}
