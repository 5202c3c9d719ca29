import { defineAction } from "@prokura/core";
import { z } from "zod";
import { readOffer } from "../../sentences/one-document";
import { findOffer, offerField, offerRef } from "../find";
import { offerReport, shownOffer } from "../shown";

export const getOffer = defineAction({
  id: "offer.get",
  label: { de: "Angebot ansehen", en: "Look at an offer" },
  summary: {
    de: "Ein einzelnes Angebot mit Positionen, Gültigkeit und Status ansehen",
    en: "Look at one offer with its lines, validity and status",
  },
  input: z.strictObject({
    offer: offerRef,
    fromLine: z.int().min(1).optional().describe("For lines beyond the first 20"),
  }),
  fromSentence: readOffer,
  form: async (context) => [await offerField(context)],
  writes: false,
  run: async (context, { offer, fromLine }) => shownOffer(context, await findOffer(context, offer), fromLine),
  report: offerReport,
});
