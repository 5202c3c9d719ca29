import { defineAction, verbatim } from "@prokura/core";
import { offers } from "@prokura/db";
import { eq, ne } from "drizzle-orm";
import { z } from "zod";
import { bookkeepers } from "../../audience";
import { createDraft } from "../../invoices/drafts/store";
import { checkInvoice, paperOf } from "../../invoices/paper-of";
import { invoiceTitle, kindWords } from "../../invoices/words";
import { formatMoney } from "../../paper";
import { restoreAndRecount } from "../../recount";
import { readConversion } from "../../sentences/one-document";
import { linesTable, shownAmounts, shownMoney } from "../../terms/shown";
import { conversionForm, planConversion } from "../conversion";
import { statusForm } from "../describer";
import { findOffer, offerField, offerRef } from "../find";
import { offerLabels } from "../words";

export const convertOffer = defineAction({
  id: "offer.convert",
  label: { de: "Angebot abrechnen", en: "Bill an offer" },
  summary: {
    de: "Aus einem angenommenen Angebot einen Rechnungsentwurf machen",
    en: "Turn an accepted offer into a draft invoice",
  },
  instructions: "It marks the offer accepted and issues nothing. A deposit needs percent or amount.",
  roles: bookkeepers,
  input: z.strictObject({ offer: offerRef, ...(conversionForm.input as z.ZodObject).shape }),
  fromSentence: readConversion,
  form: async (context) => [
    await offerField(context, ne(offers.status, "declined")),
    ...conversionForm.view({}),
  ],
  writes: true,
  risk: "medium",
  confirmation: "confirm",
  revert: restoreAndRecount,

  async preview(context, input) {
    const offer = await findOffer(context, input.offer);
    const asked = conversionForm.read(input);
    const draft = await planConversion(context, offer, asked);
    const { totals, currency, deposits } = await paperOf(context, draft);
    const deducted = verbatim(deposits.map(({ number }) => number).join(", "));
    return {
      title: { de: `Entwurf aus ${offer.number} anlegen`, en: `Make a draft from ${offer.number}` },
      rows: [
        { label: { de: "Entwurf", en: "Draft" }, after: kindWords[draft.kind] },
        { label: offerLabels.client, after: verbatim(offer.client) },
        ...(deposits.length > 0 ? [{ label: { de: "Zieht ab", en: "Deducts" }, after: deducted }] : []),
        { label: offerLabels.gross, after: verbatim(formatMoney(totals.gross, currency)) },
        ...statusForm
          .compare(offer, { status: "accepted" })
          .map((line) => ({ ...line, label: offerLabels.offer })),
      ],
      consequence: {
        de: "Es entsteht ein Entwurf, den Sie noch ändern können. Ausgestellt oder gesendet wird nichts.",
        en: "This makes a draft, which you can still change. Nothing is issued or sent.",
      },
      fields: conversionForm.view(asked),
    };
  },

  async run(context, input) {
    const offer = await findOffer(context, input.offer);
    const draft = await createDraft(
      context,
      await planConversion(context, offer, conversionForm.read(input)),
    );
    await context.tx.update(offers).set({ status: "accepted" }).where(eq(offers.id, offer.id));
    const { paper, missing } = await checkInvoice(context, draft);
    return {
      offer: offer.number,
      invoice: draft.id,
      kind: draft.kind,
      client: offer.client,
      ...shownAmounts(paper),
      missing: missing.map(({ code, message, url }) => ({ code, message, url })),
      url: context.url(`/invoices/${draft.id}`),
    };
  },
  report: (draft) => ({
    title: invoiceTitle({ kind: draft.kind, number: null }, draft.client),
    url: draft.url,
    table: linesTable(draft),
    rows: [{ label: offerLabels.gross, value: shownMoney(draft.gross, draft.currency), total: true }],
    remarks: draft.missing.map(({ message }) => message),
  }),
});
