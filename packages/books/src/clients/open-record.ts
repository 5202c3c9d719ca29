import { type Context, type OpenRecord, verbatim } from "@prokura/core";
import { clients, offers } from "@prokura/db";
import { eq } from "drizzle-orm";
import { z } from "zod";

/** A client is named by their number, which no namesake shares. */
export async function openClientOrOffer({ tx }: Context, id: string): Promise<OpenRecord | undefined> {
  if (!z.guid().safeParse(id).success) return undefined;
  const [offer] = await tx.select().from(offers).where(eq(offers.id, id));
  const [client] = await tx
    .select()
    .from(clients)
    .where(eq(clients.id, offer?.clientId ?? id));
  if (!client) return undefined;
  const input = { client: String(client.number) };
  if (!offer) return { title: verbatim(client.name), input };
  return {
    title: {
      de: `Angebot ${offer.number} für ${client.name}`,
      en: `Offer ${offer.number} for ${client.name}`,
    },
    input: { offer: offer.number, ...input },
  };
}
