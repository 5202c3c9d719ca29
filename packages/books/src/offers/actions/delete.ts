import { type Context, defineAction, refuse, verbatim } from "@prokura/core";
import { offers } from "@prokura/db";
import { eq } from "drizzle-orm";
import { z } from "zod";
import { bookkeepers } from "../../audience";
import { formatMoney } from "../../paper";
import { readDeleteOffer } from "../../sentences/one-document";
import { invoicesFrom } from "../billed";
import { findOffer, type OfferWithClient, offerField, offerRef } from "../find";
import { requireUnsent, restoreOffer } from "../removal";
import { offerLabels, offerTitle } from "../words";

async function deletable(context: Context, ref: string): Promise<OfferWithClient> {
  const offer = await findOffer(context, ref);
  await requireUnsent(context, [offer.id]);
  if ((await invoicesFrom(context, offer)).length === 0) return offer;
  refuse("offerBilled", {
    de: `Aus ${offer.number} ist eine Rechnung oder ein Entwurf entstanden. Solange es sie gibt, bleibt auch das Angebot.`,
    en: `${offer.number} has become an invoice or a draft. The offer stays for as long as that does.`,
  });
}

export const deleteOffer = defineAction({
  id: "offer.delete",
  label: { de: "Angebot löschen", en: "Delete an offer" },
  summary: {
    de: "Ein Angebot löschen, das weder versandt noch abgerechnet wurde",
    en: "Delete an offer that has been neither sent nor billed",
  },
  instructions: "If the client said no, set its status with offer.update instead.",
  roles: bookkeepers,
  collidesWith: {
    "offer.update": {
      de: "Das Angebot ganz löschen, oder es behalten und ändern, etwa auf „abgelehnt“?",
      en: "Delete the offer altogether, or keep it and change it, say to “declined”?",
    },
  },
  input: z.strictObject({ offer: offerRef }),
  fromSentence: readDeleteOffer,
  form: async (context) => [await offerField(context)],
  writes: true,
  risk: "medium",
  confirmation: "confirm",
  revert: restoreOffer,

  async preview(context, input) {
    const { number, client, gross, currency } = await deletable(context, input.offer);
    return {
      title: { de: `Angebot ${number} löschen`, en: `Delete offer ${number}` },
      rows: [
        { label: offerLabels.client, before: verbatim(client) },
        { label: offerLabels.gross, before: verbatim(formatMoney(gross, currency)) },
      ],
      consequence: {
        de: "Das Angebot verschwindet aus der Liste. Der Kunde erfährt nichts davon.",
        en: "The offer goes from the list. The client is not told.",
      },
    };
  },

  async run(context, input) {
    const { id, number } = await deletable(context, input.offer);
    await context.tx.delete(offers).where(eq(offers.id, id));
    return { deleted: number, url: context.url("/offers") };
  },
  report: ({ deleted, url }) => ({
    title: offerTitle({ number: deleted }),
    url,
    remarks: [{ de: "Das Angebot ist gelöscht.", en: "The offer has been deleted." }],
  }),
});
