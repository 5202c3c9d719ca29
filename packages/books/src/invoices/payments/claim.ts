import { type Context, type Day, refuse, refuseAsNotFound } from "@prokura/core";
import { type Invoice, invoices, ledgerEntries, type Paper } from "@prokura/db";
import { and, arrayContains, eq, inArray, notInArray } from "drizzle-orm";
import { grouped } from "../../grouped";
import { type Entry, entriesOf, entriesWhere, type NewEntry } from "../../ledger/journal";
import { type OpenItem, openItemOf } from "../../ledger/open-item";
import { supplyDayOf } from "../../ledger/tax-days";

export type Issued = Invoice & { number: string; issuedOn: Day; paper: Paper };

/** An invoice with all that the ledger holds on it. */
export interface Claim extends OpenItem {
  invoice: Issued;
  entries: Entry[];
}

export function isIssued(invoice: Invoice): invoice is Issued {
  return invoice.number !== null;
}

export async function loadIssued({ tx }: Context, id: string): Promise<Issued> {
  const [found] = await tx.select().from(invoices).where(eq(invoices.id, id));
  return found && isIssued(found) ? found : refuseAsNotFound();
}

/** Given a credit or a cancellation, the claim is that of the invoice which it corrects. */
export async function claimOf(context: Context, invoice: Invoice): Promise<Claim> {
  if (invoice.correctsId) return claimOf(context, await loadIssued(context, invoice.correctsId));
  const issued = requireIssued(invoice);
  return claimWith(issued, await entriesOf(context, invoice.id));
}

function claimWith(invoice: Issued, entries: Entry[]): Claim {
  const postings = entries.flatMap((entry) => entry.postings);
  return { invoice, entries, ...openItemOf(invoice.paper, postings) };
}

/** Of issued invoices that correct no other. */
export async function loadClaims(context: Context, ids: readonly string[]): Promise<Claim[]> {
  const rows = await context.tx
    .select()
    .from(invoices)
    .where(inArray(invoices.id, ids))
    .orderBy(invoices.number);
  const entries = (await entriesWhere(context, inArray(ledgerEntries.invoiceId, ids))) as Entry[];
  const byInvoice = grouped(entries, ({ invoiceId }) => invoiceId);
  return rows.filter(isIssued).map((invoice) => claimWith(invoice, byInvoice.get(invoice.id) ?? []));
}

export async function loadClaim(context: Context, id: string): Promise<Claim> {
  return claimOf(context, await loadIssued(context, id));
}

export function requireIssued(invoice: Invoice): Issued {
  if (isIssued(invoice)) return invoice;
  refuse("notIssued", {
    de: "Das ist noch ein Entwurf. Sie können ihn ändern, löschen oder ausstellen.",
    en: "This is still a draft. You can change it, delete it or issue it.",
  });
}

/** What every entry on this invoice says of it. */
export function entryOn({ id, clientId, number, paper }: Issued): Omit<NewEntry, "kind" | "bookedOn"> {
  return {
    invoiceId: id,
    clientId,
    voucher: number,
    suppliedOn: paper.kind === "deposit" ? null : supplyDayOf(paper),
    currency: paper.currency,
    exchangeRate: paper.exchangeRate,
    partnerCountry: paper.buyer.country,
    partnerVatId: paper.buyer.vatId,
  };
}

/** The number of the final invoice that stands on this deposit. */
export async function deductedBy(
  { tx }: Context,
  { id, kind, clientId }: Invoice,
): Promise<string | undefined> {
  if (kind !== "deposit") return undefined;
  const [final] = await tx
    .select({ number: invoices.number })
    .from(invoices)
    .where(
      and(
        eq(invoices.clientId, clientId),
        eq(invoices.kind, "final"),
        arrayContains(invoices.depositIds, [id]),
        notInArray(invoices.status, ["draft", "cancelled"]),
      ),
    );
  return final?.number ?? undefined;
}

export async function requireUndeducted(context: Context, invoice: Issued): Promise<void> {
  const final = await deductedBy(context, invoice);
  if (!final) return;
  refuse("depositDeducted", {
    de: `Die Abschlagsrechnung ${invoice.number} ist in der Schlussrechnung ${final} abgezogen. Korrigieren Sie diese, oder stornieren Sie sie zuerst.`,
    en: `Deposit invoice ${invoice.number} is deducted in final invoice ${final}. Correct that one, or cancel it first.`,
  });
}
