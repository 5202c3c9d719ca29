import {
  type Checked,
  checkInvoice,
  findInvoice,
  findOffer,
  formatGaps,
  type Related,
  relatedTo,
  type Sending,
  type Statement,
  sendingsOf,
  statementOf,
} from "@prokura/books";
import { type Context, type Day, dayOf } from "@prokura/core";
import { mayWrite } from "./record-page";

export interface InvoiceRecord extends Checked {
  invoice: Awaited<ReturnType<typeof findInvoice>>;
  statement: Statement;
  related: Related[];
  /** Its own mails, and those of the documents that correct it. */
  sendings: Map<string, Sending[]>;
  offer?: { id: string; number: string };
  /** Why it cannot be written as an XRechnung. */
  xrechnungGaps: ReturnType<typeof formatGaps>;
  mayWrite: boolean;
  today: Day;
}

export async function loadInvoice(context: Context, id: string): Promise<InvoiceRecord> {
  const invoice = await findInvoice(context, id);
  const checked = await checkInvoice(context, invoice);
  const related = await relatedTo(context, invoice);
  const corrections = related.filter(({ relation }) => relation === "correctedBy").map((one) => one.id);
  return {
    ...checked,
    invoice,
    related,
    statement: await statementOf(context, invoice),
    sendings: await sendingsOf(context, [id, ...corrections]),
    offer: invoice.offerId ? await findOffer(context, invoice.offerId) : undefined,
    xrechnungGaps: formatGaps(checked.paper, "xrechnung"),
    mayWrite: mayWrite(context),
    today: dayOf(new Date()),
  };
}
