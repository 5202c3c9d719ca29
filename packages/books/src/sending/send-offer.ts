import { type Day, dayOf, formatDay, localize, type Text } from "@prokura/core";
import { type Offer, offers, type Paper } from "@prokura/db";
import { and, eq } from "drizzle-orm";
import { fileNameOf, logoOf, renderPaper } from "../documents";

import { findOffer, offerField, offerRef } from "../offers/find";
import { checkOffer } from "../offers/paper-of-offer";
import { voiceOf } from "../paper";
import { present } from "../paper/layout/voice";
import { readSendOffer } from "../sentences/mails";
import { type Composed, defineClientMail } from "./client-mail";
import { sentBefore } from "./mail-words";
import { mailKinds, sendingsOf } from "./sendings";

/** The offer can change later, so the snapshot keeps all that its PDF said. */
interface Data {
  offerId: string;
  status: Offer["status"];
  terms: Offer["terms"];
  paper: Paper;
}

function offerWords(paper: Paper): { subject: string; paragraphs: string[] } {
  const { money, day } = voiceOf(paper);
  const { number, validUntil, totals } = paper;
  const [gross, until] = [money(totals.gross), validUntil && day(validUntil)];
  const paragraphs = present([
    {
      de: `anbei erhalten Sie das Angebot ${number} über ${gross}.`,
      en: `Please find attached offer ${number} for ${gross}.`,
    },
    until && { de: `Es gilt bis zum ${until}.`, en: `It is valid until ${until}.` },
    {
      de: "Wenn Sie Fragen haben oder den Auftrag erteilen möchten, genügt eine Antwort auf diese E-Mail.",
      en: "If you have any questions or would like to go ahead, simply reply to this email.",
    },
  ]);
  return localize(
    { subject: { de: `Angebot ${number}`, en: `Offer ${number}` }, paragraphs },
    paper.language,
  );
}

function cautionsOn({ status }: Offer, { validUntil }: Paper, today: Day): Text[] {
  const until = validUntil && validUntil < today && formatDay(validUntil);
  return present([
    status === "accepted" && {
      de: "Dieses Angebot ist schon angenommen.",
      en: "This offer has been accepted already.",
    },
    status === "declined" && { de: "Dieses Angebot wurde abgelehnt.", en: "This offer has been declined." },
    until && {
      de: `Dieses Angebot galt nur bis zum ${until}.`,
      en: `This offer was valid only until ${until}.`,
    },
  ]);
}

export const sendOffer = defineClientMail({
  kind: mailKinds.offer,
  title: { de: "Angebot an einen Kunden", en: "Offer to a client" },
  retention: { years: 6, basis: "§ 147 AO" },
  link: {
    id: "offer.prepare_send",
    label: { de: "Versand des Angebots vorbereiten", en: "Prepare to send an offer" },
    summary: {
      de: "Den E-Mail-Versand eines Angebots an den Kunden zur Prüfung vorbereiten",
      en: "Prepare the email that sends an offer to the client, for a person to check and send",
    },
    instructions: "Nothing is sent until the user presses Send on the page. Pass on `notes`.",
    fromSentence: readSendOffer,
    form: async (context) => [await offerField(context)],
  },
  names: { offer: offerRef },
  choose: async (context, { offer }) => ({ ids: [(await findOffer(context, offer)).id] }),
  options: {},
  applied: () => ({}),

  async compose(context, id): Promise<Composed<Data>> {
    const offer = await findOffer(context, id);
    const { paper, client, missing, warnings } = await checkOffer(context, offer);
    const { number, status, terms } = offer;
    return {
      ...offerWords(paper),
      client,
      number,
      page: `offers/${id}`,
      title: { de: `Angebot ${number} an ${client.name}`, en: `Offer ${number} to ${client.name}` },
      missing: missing.map(({ code, message, url }) => ({
        code,
        message,
        path: url.slice(context.url("/").length),
      })),
      warnings: [
        ...cautionsOn(offer, paper, dayOf(new Date())),
        ...warnings.map(({ message }) => message),
        ...sentBefore((await sendingsOf(context, [id])).get(id) ?? []),
      ],
      data: { offerId: id, status, terms, paper },
    };
  },

  documents: [
    {
      kind: "offer",
      title: { de: "Angebot", en: "Offer" },
      fileName: "Angebot",
      nameOf: ({ paper }: Data) => fileNameOf(paper),
      applies: () => true,
      render: async ({ paper }: Data, _, read) =>
        renderPaper(paper, await read((context) => logoOf(context, paper))),
    },
  ],

  isWanted: async (tx, { offerId, status, terms }: Data) =>
    (await tx.$count(
      offers,
      and(eq(offers.id, offerId), eq(offers.status, status), eq(offers.terms, terms)),
    )) > 0,
});
