import {
  type Choice,
  type Context,
  eachLocale,
  refuse,
  refuseAsNotFound,
  sameWords,
  type Text,
  typedText,
} from "@prokura/core";
import { type Client, clients } from "@prokura/db";
import { eq, type SQL } from "drizzle-orm";
import { z } from "zod";
import { fitting } from "./fitting";
import { searchClients } from "./search/search-clients";

export const clientRef = z
  .preprocess(
    (given) => (typeof given === "number" ? String(given) : given),
    z.string().trim().min(1).max(300),
  )
  .describe("Client's name as said, or number");

const [mostCandidates, mostChoices] = [60, 8];

/**
 * The one client that an id, a number or a name means. Anything less certain is refused with choices.
 * An archived client gets no new documents, so they are refused too, unless `orArchived`.
 */
export async function findClient(
  context: Context,
  ref: string,
  { orArchived = false } = {},
): Promise<Client> {
  const typed = typedText(ref);
  const client = (await byKey(context, typed)) ?? (await byName(context, typed, orArchived));
  if (client.archivedOn && !orArchived) {
    const message = {
      de: `${client.name} ist archiviert. Holen Sie den Kunden zuerst aus dem Archiv zurück.`,
      en: `${client.name} is archived. Bring the client back from the archive first.`,
    };
    refuse("clientArchived", message, { field: "client" });
  }
  return client;
}

async function byKey({ tx }: Context, typed: string): Promise<Client | undefined> {
  const one = async (where: SQL): Promise<Client | undefined> =>
    (await tx.select().from(clients).where(where))[0];
  if (z.guid().safeParse(typed).success) return (await one(eq(clients.id, typed))) ?? refuseAsNotFound();
  const number = /^(?:kunden?|client|kd|k)?[ .-]*(?:nummer|number|nr|no)?[ .:#]*(\d{1,9})$/i.exec(typed)?.[1];
  return number ? one(eq(clients.number, Number(number))) : undefined;
}

async function byName(context: Context, typed: string, orArchived: boolean): Promise<Client> {
  const found = (await searchClients(context, typed, { among: "all", limit: mostCandidates })).clients;
  const usable = (all: Client[]): Client[] => {
    const active = all.filter(({ archivedOn }) => !archivedOn);
    return orArchived || active.length === 0 ? all : active;
  };
  const fits = usable(fitting(typed, found));
  // Among so many, another that fits may have been left out.
  const isComplete = found.length < mostCandidates || fits.every(({ name }) => sameWords(name, typed));
  if (fits[0] && fits.length === 1 && isComplete) return fits[0];
  const offered = fits.length > 1 ? fits : usable(found);
  const details = { field: "client", choices: offered.slice(0, mostChoices).map(clientChoice) };
  if (fits.length > 0) refuse("ambiguousClient", whichOne(typed, offered.length > mostChoices), details);
  if (found.length > 0) refuse("unknownClient", didYouMean(typed), details);
  refuse("unknownClient", unknown(typed), { field: "client" });
}

/** `Acme GmbH · Dresden · no. 10001`: enough to tell namesakes apart. */
export function clientChoice({ name, city, number, archivedOn }: Client): Choice {
  const [no, archived] = [
    { de: "Nr.", en: "no." },
    { de: "archiviert", en: "archived" },
  ];
  const label = eachLocale((locale) =>
    [name, city, `${no[locale]} ${number}`, archivedOn && archived[locale]].filter(Boolean).join(" · "),
  );
  return { value: String(number), label };
}

function whichOne(typed: string, areMore: boolean): Text {
  return {
    de: `Zu „${typed}“ passen mehrere Kunden. Welchen meinen Sie?${areMore ? " Ist er nicht dabei, nennen Sie auch den Ort oder die Kundennummer." : ""}`,
    en: `Several clients fit “${typed}”. Which one do you mean?${areMore ? " If they are not listed, give their town or client number too." : ""}`,
  };
}

function didYouMean(typed: string): Text {
  return {
    de: `Kein Kunde heißt genau „${typed}“. Wählen Sie, wen Sie meinen, oder legen Sie den Kunden neu an.`,
    en: `No client is called exactly “${typed}”. Choose whom you mean, or add them as a new client.`,
  };
}

function unknown(typed: string): Text {
  return {
    de: `Einen Kunden „${typed}“ gibt es noch nicht. Legen Sie ihn zuerst an: unter „Kunden“, oder im Chat mit „Neuer Kunde“.`,
    en: `There is no client “${typed}” yet. Add them first: under “Clients”, or by saying “New client” in the chat.`,
  };
}
