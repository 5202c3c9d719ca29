import { type Card, defineAction, field, type Text, verbatim } from "@prokura/core";
import { invoices } from "@prokura/db";
import { and, ne, notInArray } from "drizzle-orm";
import { bookkeepers } from "../../audience";
import { readCancel } from "../../sentences/one-document";
import { findInvoice } from "../find";
import { paidOf } from "../payments/balance";
import { invoiceForm } from "../payments/invoice-form";
import { aboutRows, balanceRows } from "../payments/shown";
import { requireAsShown } from "./as-shown";
import { correctedOutcome, correctedReport } from "./corrected-outcome";
import { type Correctable, cancel, correctable } from "./corrections";
import { reasonField, reasonRows } from "./reason";
import { redraft } from "./replacement";
import { byNewDraft } from "./reverts";

const form = invoiceForm(
  and(notInArray(invoices.status, ["draft", "cancelled"]), ne(invoices.kind, "cancellation")),
  {
    reason: reasonField,
    newDraft: field.yesNo({
      label: {
        de: "Neuen Entwurf mit demselben Inhalt anlegen",
        en: "Make a new draft with the same content",
      },
      forModel: "To correct it; payments move to the new invoice",
      optional: true,
    }),
  },
);

function rowsFor({ target, claim, credits }: Correctable, reason?: string): Card["rows"] {
  const open = target.kind === "credit" ? claim.invoice.open - target.gross : 0 - paidOf(claim);
  const label = { de: "Wird mit storniert", en: "Cancelled with it" };
  return [
    ...aboutRows(target),
    ...credits.map(({ number }) => ({ label, after: verbatim(number) })),
    ...reasonRows(reason),
    ...balanceRows(claim.invoice, open),
  ];
}

function consequenceOf(newDraft?: boolean): Text {
  const then = newDraft
    ? {
        de: " Dazu entsteht ein neuer Entwurf; was schon bezahlt ist, geht beim Ausstellen auf ihn über.",
        en: " A new draft is made too, and whatever has been paid moves to it when it is issued.",
      }
    : verbatim("");
  return {
    de: `Eine Stornorechnung mit eigener Nummer hebt das Dokument auf; beide bleiben in den Büchern. Verschickt wird sie damit noch nicht.${then.de}`,
    en: `A cancellation invoice with a number of its own voids the document, and both stay in the books. This does not send it.${then.en}`,
  };
}

export const cancelInvoice = defineAction({
  id: "invoice.cancel",
  label: { de: "Rechnung stornieren", en: "Cancel an invoice" },
  summary: {
    de: "Eine ausgestellte Rechnung vollständig mit einer Stornorechnung aufheben",
    en: "Cancel an issued invoice in full with a cancellation invoice",
  },
  instructions: "Also cancels a credit note. Sends nothing.",
  roles: bookkeepers,
  collidesWith: {
    "invoice.delete_draft": {
      de: "Eine schon ausgestellte Rechnung stornieren oder einen Entwurf löschen?",
      en: "Cancel an invoice that has been issued, or delete a draft?",
    },
    "invoice.credit": {
      de: "Die ganze Rechnung stornieren oder nur einen Teil gutschreiben?",
      en: "Cancel the whole invoice, or credit just a part of it?",
    },
  },
  input: form.input,
  fromSentence: readCancel,
  form: form.ask,
  writes: true,
  risk: "high",
  confirmation: "confirm",
  revert: byNewDraft,

  async preview(context, given) {
    const found = await correctable(context, await findInvoice(context, given.invoice));
    const told = form.read(given);
    return {
      title: { de: `${found.target.number} stornieren`, en: `Cancel ${found.target.number}` },
      rows: rowsFor(found, told.reason),
      consequence: consequenceOf(told.newDraft && found.target.kind !== "credit"),
      fields: form.view(told),
    };
  },

  async run(context, given) {
    const found = await correctable(context, await findInvoice(context, given.invoice));
    const { reason, newDraft } = form.read(given);
    await requireAsShown(context, found.target.id, rowsFor(found, reason));
    const outcome = correctedOutcome(context, await cancel(context, found, reason));
    const draft =
      newDraft && found.target.kind !== "credit" ? await redraft(context, found.target) : undefined;
    return { ...outcome, draft: draft && { id: draft.id, url: context.url(`/invoices/${draft.id}`) } };
  },

  report: ({ draft, ...outcome }) => ({
    ...correctedReport({ de: "Storniert", en: "Cancelled" }, outcome),
    links: draft && [{ label: { de: "Neuen Entwurf öffnen", en: "Open the new draft" }, url: draft.url }],
  }),
});
