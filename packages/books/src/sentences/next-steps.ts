import { type Button, type Context, dayOf, type Text } from "@prokura/core";
import { clients, invoices, offers } from "@prokura/db";
import { eq } from "drizzle-orm";
import { sendButton } from "../invoices/payments/shown";
import { sendingsOf } from "../sending/sendings";
import { refTo } from "./which-client";

/** A key that is null is asked for once the button is pressed. */
export const step = (label: Text, action: string, input: object): Button => ({
  label,
  command: { action, input },
});

const blankLine = { description: null, price: null };

export async function afterInvoice(context: Context, id: string): Promise<Button[]> {
  const [found] = await context.tx.select().from(invoices).where(eq(invoices.id, id));
  if (!found?.number || found.status !== "open") return [];
  const input = { invoice: found.number };
  const isSent = (await sendingsOf(context, [id])).get(id)?.some(({ sentOn }) => sentOn);
  const isOverdue = found.dueOn !== null && found.dueOn < dayOf(new Date());
  return [
    ...(isSent || found.importId ? [] : [sendButton(found.number)]),
    ...(isOverdue
      ? [step({ de: "Mahnung vorbereiten", en: "Prepare a reminder" }, "invoice.prepare_reminder", input)]
      : []),
    step({ de: "Zahlung erfassen …", en: "Record a payment …" }, "invoice.mark_paid", input),
  ];
}

export async function afterClientOrOffer(context: Context, id: string): Promise<Button[]> {
  const [offer] = await context.tx.select().from(offers).where(eq(offers.id, id));
  if (offer) {
    const input = { offer: offer.number };
    const send = step(
      { de: "E-Mail an den Kunden vorbereiten", en: "Prepare the email to the client" },
      "offer.prepare_send",
      input,
    );
    const bill = step({ de: "Abrechnen …", en: "Bill it …" }, "offer.convert", input);
    return { open: [send], accepted: [bill], declined: [] }[offer.status];
  }
  const [found] = await context.tx.select().from(clients).where(eq(clients.id, id));
  if (!found || found.archivedOn) return [];
  const input = { client: await refTo(context, found), ...blankLine };
  return [
    step({ de: "Rechnung schreiben", en: "Write an invoice" }, "invoice.create", input),
    step({ de: "Angebot schreiben", en: "Write an offer" }, "offer.create", input),
  ];
}
