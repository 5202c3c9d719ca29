import { billedBy } from "@prokura/books";
import type { Step } from "@/invoice/action/use-call";
import { isOut } from "@/invoice/mails";
import type { OfferRecord } from "./load-offer";

/** What an offer's page offers, the primary step first. The actions themselves decide what is allowed. */
export function offerSteps({ offer: { id, status }, invoices, mails }: OfferRecord): Step[] {
  const { whole, deposits } = billedBy(invoices);
  const step = (verb: string, de: string, en: string, input: object = {}): Step => ({
    action: `offer.${verb}`,
    input: { offer: id, ...input },
    label: { de, en },
  });
  const convert = (kind: string, de: string, en: string, asks: string[] = []): Step | false =>
    status !== "declined" &&
    !whole && { ...step("convert", de, en, { kind }), asks, isGated: true, opens: true };
  const isSent = mails.some(isOut);
  const send: Step = {
    ...(isSent
      ? step("prepare_send", "Erneut senden", "Send again")
      : step("prepare_send", "Senden", "Send")),
    opens: true,
  };
  const bill =
    deposits.length > 0
      ? convert("final", "Schlussrechnung schreiben", "Write the final invoice")
      : convert("invoice", "Rechnung daraus machen", "Turn it into an invoice");
  const deposit = convert("deposit", "Abschlag berechnen", "Bill a deposit", ["percent", "amount"]);
  const isOpen = status === "open";
  const due = [isOpen && !isSent && send, bill, deposit].filter((one) => typeof one === "object");
  const rarer = [
    isOpen && step("update", "Als angenommen markieren", "Mark as accepted", { status: "accepted" }),
    isOpen && step("update", "Als abgelehnt markieren", "Mark as declined", { status: "declined" }),
    !isOpen &&
      !whole &&
      deposits.length === 0 &&
      step("update", "Wieder öffnen", "Open it again", { status: "open" }),
    !due.includes(send) && status !== "declined" && send,
    mails.length + invoices.length === 0 && {
      ...step("delete", "Löschen", "Delete"),
      isGated: true,
      opens: true as const,
    },
  ].filter((one) => typeof one === "object");
  return [...due.map((one, index): Step => ({ ...one, rank: index === 0 ? "primary" : "usual" })), ...rarer];
}
