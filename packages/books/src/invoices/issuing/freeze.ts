import type { Context } from "@prokura/core";
import { type InvoiceKind, invoices, type Paper } from "@prokura/db";
import { queueInvoiceFile } from "../../documents/store-file-job";
import { book, owedBy } from "../../ledger/journal";
import type { NewPosting } from "../../ledger/open-item";
import { withFullParties } from "../import/parties";
import { clientOf } from "../paper-of";
import { type Claim, entryOn, type Issued, loadIssued } from "../payments/claim";
import { nextNumberOf } from "./numbers";

type Frozen = Pick<
  Issued,
  "number" | "series" | "sequence" | "issuedOn" | "dueOn" | "paper" | "currency" | "gross" | "grossEuros"
>;

/** The columns that never change again, with the next number. */
export async function frozen(context: Context, paper: Paper, postings: NewPosting[]): Promise<Frozen> {
  const { issuedOn, dueOn = null, currency, totals } = paper;
  const { number, series, sequence } = await nextNumberOf(context, issuedOn);
  const amounts = { currency, gross: totals.gross, grossEuros: owedBy(postings).amount };
  return { number, series, sequence, issuedOn, dueOn, ...amounts, paper: { ...paper, number } };
}

/** The PDF always, and the XRechnung too for a client who is sent one. */
export async function queueFiles(context: Context, invoice: Issued): Promise<void> {
  const client = await clientOf(context, invoice);
  for (const format of new Set(["zugferd", client.format] as const))
    await queueInvoiceFile(context, invoice.id, format);
}

interface Correction {
  kind: InvoiceKind;
  corrects: Issued;
  paper: Paper;
  postings: NewPosting[];
  /** The entry that a cancellation reverses. */
  reversesId?: number;
}

/** A credit or a cancellation is never a draft. The caller rebalances the claim. */
export async function issueCorrection(
  context: Context,
  claim: Claim,
  correction: Correction,
): Promise<Issued> {
  const { kind, corrects, postings, reversesId } = correction;
  const paper = corrects.importId
    ? await withFullParties(context, corrects, correction.paper)
    : correction.paper;
  const { companyId, clientId } = corrects;
  const id = crypto.randomUUID();
  const columns = await frozen(context, paper, postings);
  const terms = { lines: paper.lines, discount: paper.discount, intro: paper.intro };
  await context.tx
    .insert(invoices)
    .values({ ...columns, id, companyId, clientId, kind, status: "settled", terms, correctsId: corrects.id });
  const entry = { kind, bookedOn: paper.issuedOn, voucher: columns.number, correctionId: id, reversesId };
  await book(context, { ...entryOn(claim.invoice), ...entry }, postings);
  const issued = await loadIssued(context, id);
  await queueFiles(context, issued);
  return issued;
}
