import { isDeepStrictEqual } from "node:util";
import { type Context, defineAction, field, plainForm, refuse } from "@prokura/core";
import { type Offer, offerStatuses, offers } from "@prokura/db";
import { eq } from "drizzle-orm";
import { z } from "zod";
import { bookkeepers } from "../../audience";
import { clientRef, findClient } from "../../clients/find";
import { restoreAndRecount } from "../../recount";
import { readOfferChange } from "../../sentences/changes";
import { applyTerms, termsInput } from "../../terms";
import { lineForm } from "../../terms/shown";
import { billedBy, invoicesFrom } from "../billed";
import { statusForm } from "../describer";
import { findOffer, offerField, offerRef } from "../find";
import { storedTerms } from "../paper-of-offer";
import { offerReport, shownOffer } from "../shown";
import { usualOfferTerms } from "./create";

const positionForm = plainForm({
  position: field.count({
    label: { de: "Nummer der Position", en: "Number of the line" },
    help: { de: "Leer für eine neue Position.", en: "Empty for a new line." },
  }),
});

/** What was answered stays as the client saw it, and what has been billed stays accepted. */
async function requireChangeable(context: Context, before: Offer, after: Offer): Promise<void> {
  const { number } = before;
  if (before.status === "accepted" && after.status !== "accepted") {
    const { whole, deposits } = billedBy(await invoicesFrom(context, before));
    const message = {
      de: `Zu ${number} gibt es schon eine Rechnung oder einen Entwurf, daher bleibt es angenommen. Stornieren oder löschen Sie diese zuerst.`,
      en: `${number} already has an invoice or a draft, so it stays accepted. Cancel or delete that first.`,
    };
    if (whole || deposits.length > 0) refuse("offerBilled", message, { field: "status" });
  }
  const isAsBefore = before.clientId === after.clientId && isDeepStrictEqual(before.terms, after.terms);
  if (isAsBefore || before.status === "open" || after.status === "open") return;
  refuse("offerAnswered", {
    de: `${number} ist schon beantwortet. Setzen Sie es wieder auf „Offen“, um es zu ändern.`,
    en: `${number} has been answered. Set it back to “Open” to change it.`,
  });
}

export const updateOffer = defineAction({
  id: "offer.update",
  label: { de: "Angebot ändern", en: "Change an offer" },
  summary: {
    de: "Ein Angebot ändern: Positionen, Preise, Gültigkeit oder Status",
    en: "Change an offer: lines, prices, validity or status",
  },
  instructions: "Send only what changes. Terms change only while it is open.",
  roles: bookkeepers,
  input: termsInput.extend({
    offer: offerRef,
    client: clientRef.optional(),
    status: z
      .unknown()
      .meta({ type: "string", enum: [...offerStatuses] })
      .optional(),
  }),
  fromSentence: readOfferChange,
  async form(context) {
    const changeable = [
      ...statusForm.view({}),
      ...positionForm.view({}),
      ...lineForm(),
      ...usualOfferTerms(),
    ];
    return [await offerField(context), ...changeable.map((one) => ({ ...one, value: null, optional: true }))];
  },
  writes: true,
  risk: "low",
  confirmation: "execute",
  revert: restoreAndRecount,

  async run(context, { offer: ref, client, status, ...given }) {
    const before = await findOffer(context, ref);
    const changed = {
      clientId: client ? (await findClient(context, client)).id : before.clientId,
      status: statusForm.read({ status }).status ?? before.status,
      terms: applyTerms(before.terms, given),
    };
    const values = {
      ...changed,
      ...(await storedTerms(context, { ...before, ...changed }, before.issuedOn)),
    };
    const after = { ...before, ...values };
    await requireChangeable(context, before, after);
    await context.tx.update(offers).set(values).where(eq(offers.id, before.id));
    return shownOffer(context, after);
  },
  report: offerReport,
});
