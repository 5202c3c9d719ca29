import { isVatId } from "@prokura/accounts/identifiers";
import { type Context, listOf, type Text } from "@prokura/core";
import type { Client } from "@prokura/db";
import { clientChoice } from "./find";
import { isSameName, parseName } from "./names";
import { searchClients } from "./search/search-clients";

const mostNamed = 3;

/** What is allowed, but is more often a slip than not. Given `before`, only what has changed. */
export async function warningsAbout(context: Context, client: Client, before?: Client): Promise<Text[]> {
  return [
    ...(client.name === before?.name ? [] : await nameWarnings(context, client)),
    ...(client.vatId === before?.vatId ? [] : vatIdWarnings(client)),
  ];
}

async function nameWarnings(context: Context, client: Client): Promise<Text[]> {
  const name = parseName(client.name);
  const { clients } = await searchClients(context, client.name, { among: "all" });
  const namesakes = clients.filter((one) => one.id !== client.id && isSameName(name, parseName(one.name)));
  if (namesakes.length === 0) return [];
  const { de, en } = listOf(namesakes.slice(0, mostNamed).map((one) => clientChoice(one).label));
  return [
    {
      de: `So heißt auch: ${de}. Ist es derselbe Kunde, behalten Sie nur einen der Einträge.`,
      en: `The same name as: ${en}. If it is the same client, keep only one of them.`,
    },
  ];
}

export function vatIdWarnings({ vatId }: Pick<Client, "vatId">): Text[] {
  if (!vatId?.startsWith("DE") || isVatId(vatId)) return [];
  return [
    {
      de: `Die Prüfziffer von ${vatId} passt nicht. Vergleichen Sie die USt-IdNr. Ziffer für Ziffer.`,
      en: `The check digit of ${vatId} does not fit. Compare the VAT ID digit by digit.`,
    },
  ];
}
