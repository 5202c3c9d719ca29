import {
  type Checked,
  checkInvoice,
  findInvoice,
  findOffer,
  formatGaps,
  originalOf,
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
  /** Its own mails, and those of the other documents in its statement. */
  sendings: Map<string, Sending[]>;
  offer?: { id: string; number: string };
  /** Why it cannot be written as an XRechnung. */
  xrechnungGaps: ReturnType<typeof formatGaps>;
  /** What the client is to get back. On the page of a correction, that is of the invoice which it corrects. */
  refund: number;
  /** Of one that was issued elsewhere. */
  hasOriginal: boolean;
  mayWrite: boolean;
  today: Day;
}

export async function loadInvoice(context: Context, id: string): Promise<InvoiceRecord> {
  const invoice = await findInvoice(context, id);
  const checked = await checkInvoice(context, invoice);
  const related = await relatedTo(context, invoice);
  const statement = await statementOf(context, invoice);
  const documents = statement.flatMap(({ document }) => document?.id ?? []);
  return {
    ...checked,
    invoice,
    related,
    statement,
    sendings: await sendingsOf(context, [id, ...documents]),
    offer: invoice.offerId ? await findOffer(context, invoice.offerId) : undefined,
    xrechnungGaps: formatGaps(checked.paper, "xrechnung"),
    refund: Math.max(0, -(statement.at(-1)?.open ?? 0)),
    hasOriginal: invoice.importId !== null && (await originalOf(context, invoice)) !== undefined,
    mayWrite: mayWrite(context),
    today: dayOf(new Date()),
  };
}
