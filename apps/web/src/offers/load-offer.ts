import { type Checked, checkOffer, findOffer, invoicesFrom, type Sending, sendingsOf } from "@prokura/books";
import type { Context } from "@prokura/core";
import { mayWrite } from "@/invoice/record-page";

export interface OfferRecord extends Checked {
  offer: Awaited<ReturnType<typeof findOffer>>;
  invoices: Awaited<ReturnType<typeof invoicesFrom>>;
  mails: Sending[];
  mayWrite: boolean;
}

export async function loadOffer(context: Context, id: string): Promise<OfferRecord> {
  const offer = await findOffer(context, id);
  return {
    ...(await checkOffer(context, offer)),
    offer,
    invoices: await invoicesFrom(context, offer),
    mails: (await sendingsOf(context, [id])).get(id) ?? [],
    mayWrite: mayWrite(context),
  };
}
