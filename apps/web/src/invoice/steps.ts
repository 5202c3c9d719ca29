import type { Sending } from "@prokura/books";
import type { Text } from "@prokura/core";
import type { Step } from "./action/use-call";
import type { InvoiceRecord } from "./load-invoice";
import { isOut } from "./mails";

type Standing = Pick<InvoiceRecord, "invoice" | "related" | "sendings" | "refund" | "hasOriginal" | "today">;

const sendWords: Record<string, Text> = {
  cancellation: { de: "Stornorechnung senden", en: "Send the cancellation" },
  credit: { de: "Rechnungskorrektur senden", en: "Send the credit note" },
};

function sending(invoice: string, label: Text): Step {
  return { action: "invoice.prepare_send", input: { invoice }, label, opens: true };
}

function finalInvoice({ id, offerId }: Standing["invoice"]): Step {
  const label = { de: "Schlussrechnung schreiben", en: "Write the final invoice" };
  return offerId
    ? {
        label,
        opens: true,
        action: "offer.convert",
        input: { offer: offerId, kind: "final" },
        asks: [],
        isGated: true,
      }
    : { label, opens: true, action: "invoice.create", input: { copyOf: id, kind: "final", lines: [{}] } };
}

/** What an issued document's page offers. The actions themselves decide what is allowed. */
export function stepsFor({ invoice, related, sendings, refund, hasOriginal, today }: Standing): Step[] {
  const { id, kind, status, open, gross, dueOn, correctsId, currency, importId } = invoice;
  const gated = (verb: string, de: string, en: string): Step => ({
    action: `invoice.${verb}`,
    input: { invoice: id },
    label: { de, en },
    isGated: true,
  });
  const payment = (de: string, en: string): Step => ({
    ...gated("mark_paid", de, en),
    needs: currency === "EUR" ? [] : ["euros"],
  });
  const mailsOf = (record: string): Sending[] => sendings.get(record)?.filter(isOut) ?? [];
  const standing = related.filter((other) => other.status !== "cancelled");
  const finals = standing.filter(({ relation }) => relation === "deductedBy");
  const stands = status !== "cancelled";
  const isCorrectable = stands && !finals.some(({ number }) => number);
  const isSent = mailsOf(id).length > 0;
  const mayRemind = !mailsOf(id).some(({ payBy, stage }) => stage === 3 || (payBy && payBy >= today));

  const unsent = standing.findLast(
    (other) => other.relation === "correctedBy" && !other.importId && mailsOf(other.id).length === 0,
  );
  const sendCorrection = unsent && sending(unsent.id, sendWords[unsent.kind] ?? { de: "Senden", en: "Send" });
  const send =
    stands &&
    (!importId || hasOriginal) &&
    sending(id, isSent ? { de: "Erneut senden", en: "Send again" } : { de: "Senden", en: "Send" });
  const remind = status === "open" &&
    dueOn !== null &&
    dueOn < today && {
      ...sending(id, { de: "Mahnen", en: "Remind" }),
      action: "invoice.prepare_reminder",
    };
  const pay =
    (status === "open" || status === "writtenOff") && payment("Zahlung erfassen", "Record a payment");
  const payBack = refund > 0 && payment("Erstattung erfassen", "Record the refund");
  const final = kind === "deposit" && stands && finals.length === 0 && finalInvoice(invoice);

  const isUntouched = status === "settled" || (status === "open" && open === gross);
  const due = [
    !isSent && !importId && isUntouched && send,
    sendCorrection,
    payBack,
    mayRemind && remind,
    status === "open" && pay,
    final,
  ].filter((step) => typeof step === "object");
  const rarer = [
    send,
    remind,
    pay,
    isCorrectable && !correctsId && gated("credit", "Teil gutschreiben", "Credit a part"),
    isCorrectable && kind !== "cancellation" && gated("cancel", "Stornieren", "Cancel it"),
    status === "open" && kind !== "deposit" && gated("write_off", "Ausbuchen", "Write it off"),
    !correctsId && {
      action: "invoice.create",
      input: { copyOf: id },
      label: { de: "Kopieren", en: "Copy" },
      opens: true as const,
    },
    kind === "invoice" &&
      stands && {
        ...gated("create_recurring", "Als Serie wiederholen", "Make it recurring"),
        asks: ["every", "startsOn", "endsOn", "billed"],
        opens: true as const,
      },
  ].filter((step) => typeof step === "object");
  return [
    ...due.map((step, index): Step => ({ ...step, rank: index === 0 ? "primary" : "usual" })),
    ...rarer.filter((step) => !due.includes(step)),
  ];
}
