import { defineAction, verbatim } from "@prokura/core";
import { invoices } from "@prokura/db";
import { eq } from "drizzle-orm";
import { z } from "zod";
import { bookkeepers } from "../../audience";
import { formatMoney } from "../../paper";
import { restoreAndRecount } from "../../recount";
import { readDeleteDraft } from "../../sentences/one-document";
import { compareTerms } from "../../terms/shown";
import { invoiceRef, pickInvoice } from "../find";
import { clientOf, paperOf } from "../paper-of";
import { invoiceLabels, invoiceTitle } from "../words";
import { findDraft, isDraft } from "./store";

export const deleteDraft = defineAction({
  id: "invoice.delete_draft",
  label: { de: "Rechnungsentwurf löschen", en: "Delete a draft invoice" },
  summary: {
    de: "Einen noch nicht ausgestellten Rechnungsentwurf löschen",
    en: "Delete a draft invoice that has not been issued",
  },
  roles: bookkeepers,
  input: z.strictObject({ invoice: invoiceRef }),
  fromSentence: readDeleteDraft,
  form: async (context) => [await pickInvoice(context, isDraft)],
  writes: true,
  risk: "medium",
  confirmation: "confirm",
  revert: restoreAndRecount,

  async preview(context, { invoice }) {
    const { buyer, lines, totals, currency } = await paperOf(context, await findDraft(context, invoice));
    return {
      title: { de: "Entwurf löschen", en: "Delete the draft" },
      rows: [
        { label: invoiceLabels.client, before: verbatim(buyer.name ?? "") },
        ...compareTerms({ lines: lines.slice(0, 3) }, {}, currency),
        { label: invoiceLabels.gross, before: verbatim(formatMoney(totals.gross, currency)) },
      ],
      consequence: {
        de: "Der Entwurf hat noch keine Nummer, also entsteht keine Lücke. Im Verlauf können Sie ihn zurückholen.",
        en: "The draft has no number yet, so no gap is left. You can bring it back from the history.",
      },
    };
  },

  async run(context, { invoice }) {
    const draft = await findDraft(context, invoice);
    const { name } = await clientOf(context, draft);
    await context.tx.delete(invoices).where(eq(invoices.id, draft.id));
    return { deleted: invoiceTitle(draft, name), url: context.url("/invoices") };
  },
  report: ({ deleted, url }) => ({
    title: { de: `Gelöscht: ${deleted.de}`, en: `Deleted: ${deleted.en}` },
    url,
  }),
});
