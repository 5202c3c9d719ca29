import type { Cents, Context } from "@prokura/core";
import { type Invoice, invoices } from "@prokura/db";
import { eq } from "drizzle-orm";
import { book, standing } from "../../ledger/journal";
import { postClearing } from "../../ledger/rules";
import { totalOf } from "../../ledger/shares";
import { later } from "../../ledger/tax-days";
import { recountDrafts } from "../../recount";
import { type Claim, claimOf, entryOn, type Issued } from "./claim";

/** What the client has paid and not got back, in the invoice's currency. */
export function paidOf({ billed, open }: Claim): Cents {
  return totalOf(billed).original - totalOf(open).original;
}

function statusOf(claim: Claim): Invoice["status"] {
  const kinds = standing(claim.entries).map(({ kind }) => kind);
  if (!kinds.includes(claim.invoice.kind)) return "cancelled";
  if (totalOf(claim.open).original > 0) return "open";
  if (kinds.includes("writeOff")) return "writtenOff";
  return kinds.includes("payment") ? "paid" : "settled";
}

/** Ends every write on an issued invoice. Its status and what is open are set here alone, from the ledger. */
export async function rebalance(context: Context, invoice: Issued): Promise<Issued> {
  const claim = await claimOf(context, invoice);
  const bookedOn = claim.entries.reduce((last, entry) => later(last, entry.bookedOn), invoice.issuedOn);
  const clearing = postClearing(claim, bookedOn);
  if (clearing.length > 0)
    await book(context, { ...entryOn(claim.invoice), kind: "clearing", bookedOn }, clearing);
  const { original: open, amount } = totalOf(claim.open);
  const balance = { status: statusOf(claim), open, openEuros: open && amount };
  await context.tx.update(invoices).set(balance).where(eq(invoices.id, claim.invoice.id));
  // What the client's drafts can deduct may have changed.
  if (claim.invoice.kind !== "invoice") await recountDrafts(context, [invoice.clientId]);
  return { ...claim.invoice, ...balance };
}
