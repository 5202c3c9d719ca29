import type { Cents, Context } from "@prokura/core";
import type { Invoice } from "@prokura/db";
import { sql } from "drizzle-orm";
import { followSales } from "../../assets/book";
import { bookAll, standing, type Unbooked } from "../../ledger/journal";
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

function balanceOf(claim: Claim): Pick<Invoice, "id" | "status" | "open" | "openEuros"> {
  const { original: open, amount } = totalOf(claim.open);
  return { id: claim.invoice.id, status: statusOf(claim), open, openEuros: open && amount };
}

function clearingOf(claim: Claim): Unbooked {
  const bookedOn = claim.entries.reduce((last, entry) => later(last, entry.bookedOn), claim.invoice.issuedOn);
  return { ...entryOn(claim.invoice), kind: "clearing", bookedOn, postings: postClearing(claim, bookedOn) };
}

/** Status and what is open are set here alone, from the ledger. */
export async function rebalanceAll(context: Context, claims: readonly Claim[]): Promise<void> {
  await bookAll(
    context,
    claims.map(clearingOf).filter(({ postings }) => postings.length > 0),
  );
  await context.tx.execute(
    sql`update invoices set status = given.status, open = given.open, open_euros = given."openEuros"
        from json_to_recordset(${JSON.stringify(claims.map(balanceOf))}::text::json)
          as given (id uuid, status text, open bigint, "openEuros" bigint)
        where invoices.id = given.id`,
  );
  await followSales(
    context,
    claims.map(({ invoice }) => invoice.id),
  );
  // What their clients' drafts can deduct may have changed.
  const clientIds = claims.flatMap(({ invoice }) => (invoice.kind === "invoice" ? [] : invoice.clientId));
  if (clientIds.length > 0) await recountDrafts(context, clientIds);
}

/** Ends every write on an issued invoice. */
export async function rebalance(context: Context, invoice: Issued): Promise<Issued> {
  const claim = await claimOf(context, invoice);
  await rebalanceAll(context, [claim]);
  return { ...claim.invoice, ...balanceOf(claim) };
}
