import { type Context, isRefusal, typedText } from "@prokura/core";
import { z } from "zod";
import { findBill } from "../../bills/find";
import { findInvoice } from "../../invoices/find";
import { requireIssued } from "../../invoices/payments/claim";
import { loadPayables } from "./load-payables";
import type { Matchable } from "./matchable";

const mostDocuments = 50;

/** One, a list, or a list as it is typed: `18, 19 und ER-4`. */
export const documentRefs = z
  .preprocess(
    (given) =>
      typeof given === "string"
        ? given.split(/\s*(?:[,;&]|\bund\b|\band\b)\s*/i).filter((ref) => ref.trim())
        : [given ?? []].flat().map((ref) => (typeof ref === "number" ? String(ref) : ref)),
    z.array(z.string().trim().min(1).max(100)).max(mostDocuments),
  )
  .describe("Numbers of invoices or bills (ER-12). Leave out to be told which fit");

/** Money for a credit or a cancellation belongs to the invoice that it corrects. */
async function invoiceId(context: Context, ref: string): Promise<string> {
  const invoice = requireIssued(await findInvoice(context, ref, "documents"));
  return invoice.correctsId ?? invoice.id;
}

const billId = async (context: Context, ref: string): Promise<string> =>
  (await findBill(context, ref, "documents")).id;

/** A number that both could have means a bill for money out, and an invoice for money in. */
async function idOf(context: Context, ref: string, isOut: boolean): Promise<string> {
  const isBill = /^ER[ -]?\d+$/i.test(typedText(ref)) || isOut;
  const [first, second] = isBill ? [billId, invoiceId] : [invoiceId, billId];
  const isUnknown = (error: unknown): boolean =>
    isRefusal(error) && /^(unknown|notFound)/.test(error.problems[0]?.code ?? "");
  return first(context, ref).catch((error) =>
    isUnknown(error)
      ? second(context, ref).catch((other) => Promise.reject(isUnknown(other) ? error : other))
      : Promise.reject(error),
  );
}

/** In the order given, each once. */
export async function findDocuments(
  context: Context,
  refs: readonly string[],
  isOut: boolean,
): Promise<Matchable[]> {
  const ids: string[] = [];
  for (const ref of refs) ids.push(await idOf(context, ref, isOut));
  return loadPayables(context, ids);
}
