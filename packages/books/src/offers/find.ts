import {
  type Choice,
  type Context,
  type FieldView,
  pickField,
  refuse,
  refuseAsNotFound,
  typedText,
  verbatim,
} from "@prokura/core";
import { clients, type Offer, offers } from "@prokura/db";
import { and, desc, eq, type SQL } from "drizzle-orm";
import { z } from "zod";
import { formatMoney } from "../paper";
import { readOfferNumber } from "./numbers";

export const offerRef = z
  .preprocess((given) => (typeof given === "number" ? String(given) : given), z.string().min(1).max(100))
  .describe("Offer's number or id");

export type OfferWithClient = Offer & { client: string };

const mostChoices = 12;

/** The latest first, each with its client's name. */
export async function offersWhere(
  { tx, actor }: Context,
  where: SQL | undefined,
  limit: number,
): Promise<OfferWithClient[]> {
  const rows = await tx
    .select({ offer: offers, client: clients.name })
    .from(offers)
    .innerJoin(clients, eq(clients.id, offers.clientId))
    .where(and(eq(offers.companyId, actor.companyId), where))
    .orderBy(desc(offers.issuedOn), desc(offers.number))
    .limit(limit);
  return rows.map(({ offer, client }) => ({ ...offer, client }));
}

function choiceOf({ number, client, gross, currency }: OfferWithClient): Choice {
  return { value: number, label: verbatim(`${number} · ${client} · ${formatMoney(gross, currency)}`) };
}

/** The one offer that an id or a number means. A running number that several years have is refused with choices. */
export async function findOffer(context: Context, ref: string): Promise<OfferWithClient> {
  const typed = typedText(ref);
  if (z.guid().safeParse(typed).success) {
    return (await offersWhere(context, eq(offers.id, typed), 1))[0] ?? refuseAsNotFound();
  }
  const { year, sequence } = readOfferNumber(typed) ?? {};
  const isNamed = sequence && and(eq(offers.sequence, sequence), year ? eq(offers.year, year) : undefined);
  const found = isNamed ? await offersWhere(context, isNamed, mostChoices) : [];
  if (found[0] && found.length === 1) return found[0];
  if (found.length > 1) {
    const message = {
      de: `Zu „${typed}“ passen mehrere Angebote. Welches meinen Sie?`,
      en: `Several offers fit “${typed}”. Which one do you mean?`,
    };
    refuse("ambiguousOffer", message, { field: "offer", choices: found.map(choiceOf) });
  }
  const message = {
    de: `Ein Angebot „${typed}“ gibt es nicht. Nennen Sie seine Nummer, wie sie in der Liste der Angebote steht.`,
    en: `There is no offer “${typed}”. Give its number as it stands in the list of offers.`,
  };
  const latest = await offersWhere(context, undefined, mostChoices);
  refuse("unknownOffer", message, { field: "offer", choices: latest.map(choiceOf) });
}

/** For an action's form: the latest offers to choose from. */
export async function offerField(context: Context, where?: SQL): Promise<FieldView> {
  const latest = await offersWhere(context, where, 30);
  return pickField("offer", { de: "Angebot", en: "Offer" }, latest.map(choiceOf), null);
}
