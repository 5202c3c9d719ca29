import { dayOf, defineAction, type FieldView } from "@prokura/core";
import { offers } from "@prokura/db";
import { bookkeepers } from "../../audience";
import { clientField } from "../../clients/as-shown";
import { clientRef, findClient } from "../../clients/find";
import { readNewOffer } from "../../sentences/new-documents";
import { applyTerms, noTerms, termsInput } from "../../terms";
import { lineForm, termsForm } from "../../terms/shown";
import { nextOfferNumber } from "../numbers";
import { storedTerms } from "../paper-of-offer";
import { restoreOffer } from "../removal";
import { offerReport, shownOffer } from "../shown";

/** The terms that guided mode asks for. The editor has the rest. */
export function usualOfferTerms(): FieldView[] {
  return termsForm.view({}).filter(({ path }) => ["validUntil", "discount", "subject"].includes(path));
}

export const createOffer = defineAction({
  id: "offer.create",
  label: { de: "Angebot entwerfen", en: "Draft an offer" },
  summary: {
    de: "Ein neues Angebot oder einen Kostenvoranschlag für einen Kunden entwerfen",
    en: "Draft a new offer or quote for a client",
  },
  instructions: "Prices are net. It is valid for 30 days unless said. Nothing is sent.",
  roles: bookkeepers,
  collidesWith: {
    "invoice.create": {
      de: "Soll es schon eine Rechnung sein oder erst ein Angebot?",
      en: "Should it be an invoice already, or an offer first?",
    },
  },
  input: termsInput.extend({ client: clientRef }),
  fromSentence: readNewOffer,
  form: async () => [...clientField(), ...lineForm(), ...usualOfferTerms()],
  writes: true,
  risk: "low",
  confirmation: "execute",
  revert: restoreOffer,

  async run(context, { client, ...given }) {
    const today = dayOf(new Date());
    const made = {
      clientId: (await findClient(context, client)).id,
      terms: applyTerms(noTerms, given),
      ...(await nextOfferNumber(context, today)),
    };
    const values = {
      ...made,
      ...(await storedTerms(context, made, today)),
      companyId: context.actor.companyId,
    };
    const [offer] = await context.tx.insert(offers).values(values).returning();
    if (!offer) throw new Error("The offer was not stored.");
    return shownOffer(context, offer);
  },
  report: offerReport,
});
