import { type Context, defineAction, refuse } from "@prokura/core";
import { type Invoice, invoices, type Terms } from "@prokura/db";
import { eq } from "drizzle-orm";
import { bookkeepers } from "../../audience";
import { clientField } from "../../clients/as-shown";
import { clientRef, findClient } from "../../clients/find";
import { restoreAndRecount } from "../../recount";
import { readNewInvoice } from "../../sentences/new-documents";
import { applyTerms, noTerms, termsInput, undated } from "../../terms";
import { lineForm, termsFormOf } from "../../terms/shown";
import { findInvoice, invoiceRef } from "../find";
import { redraft } from "../issuing/replacement";
import { requireIssued } from "../payments/claim";
import { invoiceReport } from "../report";
import { shownInvoice } from "../shown";
import { kindForm, kindInput, kindOf } from "./kind";
import { createDraft } from "./store";
import { changeDraft } from "./update";

async function findOriginal(context: Context, ref: string): Promise<Invoice> {
  const original = await findInvoice(context, ref, "copyOf");
  if (!original.correctsId) return original;
  const message = {
    de: `${original.number} ist eine Korrektur. Kopieren Sie stattdessen die Rechnung, zu der sie gehört.`,
    en: `${original.number} is a correction. Copy the invoice that it belongs to instead.`,
  };
  refuse("notCopyable", message, { field: "copyOf" });
}

/** The first copy of a cancelled invoice is its correction: the same supply, with what was paid on it. */
async function awaitsReplacement({ tx }: Context, { id, status }: Invoice): Promise<boolean> {
  return status === "cancelled" && (await tx.$count(invoices, eq(invoices.replacesId, id))) === 0;
}

/** What was true of one client is not carried over to another. */
function copiedTerms(original: Invoice, clientId: string): Terms {
  const terms = undated(original.terms);
  const { treatment, exemptionReason, buyerReference, orderReference, ...impersonal } = terms;
  if (original.clientId === clientId) return terms;
  return treatment === "exempt" ? { ...impersonal, treatment, exemptionReason } : impersonal;
}

const clientNeeded = {
  de: "Nennen Sie den Kunden, an den die Rechnung geht.",
  en: "Name the client whom the invoice is for.",
};

export const createInvoice = defineAction({
  id: "invoice.create",
  label: { de: "Rechnung entwerfen", en: "Draft an invoice" },
  summary: {
    de: "Eine neue Rechnung an einen Kunden als Entwurf anlegen",
    en: "Draft a new invoice to a client",
  },
  instructions:
    "Call at once with what was said: a draft may be incomplete. Prices are net. Leave out what the user did not say, above all dates.",
  roles: bookkeepers,
  input: termsInput.omit({ validUntil: true, addLines: true, changeLines: true, removeLines: true }).extend({
    client: clientRef.optional(),
    copyOf: invoiceRef
      .optional()
      .describe(
        "An earlier invoice whose client, lines and texts to start from. The copy of a cancelled one replaces it",
      ),
    ...kindInput,
  }),
  fromSentence: readNewInvoice,
  form: async () => [...clientField(), ...lineForm(), ...termsFormOf("suppliedFrom"), ...kindForm()],
  writes: true,
  risk: "low",
  confirmation: "execute",
  revert: restoreAndRecount,

  async run(context, given) {
    const original = given.copyOf ? await findOriginal(context, given.copyOf) : undefined;
    const ref =
      given.client ?? original?.clientId ?? refuse("clientNeeded", clientNeeded, { field: "client" });
    const { id: clientId } = await findClient(context, ref);
    if (original?.clientId === clientId && (await awaitsReplacement(context, original))) {
      const draft = await redraft(context, requireIssued(original));
      return shownInvoice(context, await changeDraft(context, draft, given));
    }
    const terms = applyTerms(original ? copiedTerms(original, clientId) : noTerms, given);
    const copiedKind = original?.kind === "deposit" && !given.deposits ? original.kind : undefined;
    const kind = await kindOf(context, clientId, { ...given, kind: given.kind ?? copiedKind });
    return shownInvoice(context, await createDraft(context, { clientId, terms, ...kind }));
  },
  report: invoiceReport,
});
