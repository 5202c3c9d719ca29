import type { Call, Choice, Context, Text } from "@prokura/core";
import { eachLocale } from "@prokura/core";
import { bills } from "@prokura/db";
import { eq } from "drizzle-orm";
import { transactionLine, transactionNumber } from "../transactions/words";
import { type Lead, leadFinder } from "./leads";
import { loadLinked } from "./load-linked";
import { loadPayables, payablesAround } from "./load-payables";
import { loadReceipt, receiptsAround } from "./load-receipts";
import type { Matchable } from "./matchable";
import { transactionsNear } from "./nearby";
import { isLikely, isWorthOffering } from "./sure";
import { clueWords, documentLine } from "./words";

/** What may belong to a record, for a person to decide. */
export interface Candidate extends Call {
  kind: Matchable["kind"] | "transaction";
  id: string;
  number: string;
  /** Its number, party, day and amount. */
  title: string;
  /** Its page, below the company's. */
  path: string;
  reasons: Text[];
  /** Enough speaks for it to be offered first, before any category. */
  isLikely: boolean;
  /** The input with which `action` links the two. */
  input: Record<string, string>;
}

const mostCandidates = 5;

function offered(
  leads: Lead[],
  side: (lead: Lead) => Omit<Candidate, keyof Call | "reasons" | "isLikely">,
): Candidate[] {
  const rank = ({ score, transaction, document }: Lead): number =>
    transaction.dismissedIds.includes(document.id) ? 0 : score;
  return leads
    .filter(isWorthOffering)
    .sort((one, other) => rank(other) - rank(one))
    .slice(0, mostCandidates)
    .map((lead) => {
      const [{ kind, number }, transaction] = [lead.document, transactionNumber(lead.transaction)];
      const call: Pick<Candidate, keyof Call> =
        kind === "receipt"
          ? { action: "receipt.link_transaction", input: { receipt: number, transaction } }
          : { action: "transaction.link_invoice", input: { transaction, documents: number } };
      return {
        ...side(lead),
        ...call,
        reasons: lead.clues.map((clue) => clueWords[clue]),
        isLikely: isLikely(lead),
      };
    });
}

/** By transaction, the best invoices, bills and receipts. The number of its queries does not grow with them. */
export async function candidatesForTransactions(
  context: Context,
  some: readonly { id: string }[],
): Promise<Map<string, Candidate[]>> {
  const linked = await loadLinked(context, some);
  if (linked.length === 0) return new Map();
  const payablesOf = leadFinder(await payablesAround(context, linked));
  const receiptsOf = leadFinder(await receiptsAround(context, linked));
  return new Map(
    linked.map((one) => {
      const leads = [...(one.rest === 0 ? [] : payablesOf(one)), ...(one.hasProof ? [] : receiptsOf(one))];
      const candidates = offered(leads, ({ document }) => {
        const { kind, id, number } = document;
        return { kind, id, number, title: documentLine(document), path: `/${kind}s/${id}` };
      });
      return [one.id, candidates];
    }),
  );
}

async function transactionsFor(context: Context, [document]: Matchable[]): Promise<Candidate[]> {
  if (!document) return [];
  const near = await transactionsNear(context, document);
  const free = near.filter((one) => (document.kind === "receipt" ? !one.hasProof : one.rest !== 0));
  return offered(free.flatMap(leadFinder([document])), ({ transaction }) => {
    const { id } = transaction;
    const [number, title] = [transactionNumber(transaction), transactionLine(transaction)];
    return { kind: "transaction", id, number, title, path: `/bank/transactions/${id}` };
  });
}

/** The transactions that may pay it. */
export async function candidatesForBill(context: Context, { id }: { id: string }): Promise<Candidate[]> {
  return transactionsFor(context, await loadPayables(context, [id]));
}

/** The transactions that it may prove, or that may pay the bill which it has become. */
export async function candidatesForReceipt(context: Context, { id }: { id: string }): Promise<Candidate[]> {
  const [bill] = await context.tx.select({ id: bills.id }).from(bills).where(eq(bills.receiptId, id));
  return bill ? candidatesForBill(context, bill) : transactionsFor(context, await loadReceipt(context, id));
}

export function choiceOf({ number, title, reasons }: Candidate): Choice {
  return {
    value: number,
    label: eachLocale((locale) => `${title} (${reasons.map((one) => one[locale]).join("; ")})`),
  };
}
