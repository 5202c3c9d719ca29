import { type Context, defineAction } from "@prokura/core";
import type { Invoice } from "@prokura/db";
import { bookkeepers } from "../../audience";
import { clientRef, findClient } from "../../clients/find";
import { restoreAndRecount } from "../../recount";
import { readInvoiceChange } from "../../sentences/changes";
import { applyTerms, type TermsInput, termsInput } from "../../terms";
import { lineChangeForm, termsFormOf } from "../../terms/shown";
import { invoiceRef, pickInvoice } from "../find";
import { invoiceReport } from "../report";
import { shownInvoice } from "../shown";
import { kindInput, kindOf } from "./kind";
import { findDraft, isDraft, saveDraft } from "./store";

type Changes = TermsInput & { client?: string; kind?: Invoice["kind"]; deposits?: string[] };

export async function changeDraft(context: Context, draft: Invoice, given: Changes): Promise<Invoice> {
  const { client = draft.clientId } = given;
  // The client that it has may stay, even if they have been archived since.
  const clientId = client === draft.clientId ? client : (await findClient(context, client)).id;
  const terms = applyTerms(draft.terms, given);
  return saveDraft(context, draft, { clientId, terms, ...(await kindOf(context, clientId, given, draft)) });
}

export const updateInvoice = defineAction({
  id: "invoice.update",
  label: { de: "Rechnungsentwurf ändern", en: "Change a draft invoice" },
  summary: {
    de: "Einen Rechnungsentwurf ändern: Positionen, Preise, Daten, Empfänger oder Texte",
    en: "Change a draft invoice: lines, prices, dates, recipient or wording",
  },
  instructions: "Send only what changes; null clears. Prices are net.",
  roles: bookkeepers,
  input: termsInput
    .omit({ validUntil: true })
    .extend({ invoice: invoiceRef, client: clientRef.optional(), ...kindInput }),
  fromSentence: readInvoiceChange,
  form: async (context) => [
    await pickInvoice(context, isDraft),
    ...lineChangeForm(),
    ...termsFormOf("suppliedFrom", "suppliedUntil", "paymentDays"),
  ],
  writes: true,
  risk: "low",
  confirmation: "execute",
  revert: restoreAndRecount,

  async run(context, given) {
    return shownInvoice(context, await changeDraft(context, await findDraft(context, given.invoice), given));
  },
  report: invoiceReport,
});
