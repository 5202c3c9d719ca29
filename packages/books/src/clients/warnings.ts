import { isVatId } from "@prokura/accounts/identifiers";
import { type Context, listOf, type Text } from "@prokura/core";
import type { Client } from "@prokura/db";
import { clientChoice } from "./find";
import { isSameName, parseName } from "./names";
import { searchClients } from "./search/search-clients";

const mostNamed = 3;

/** What is allowed, but is more often a slip than not. */
export async function warningsAbout(context: Context, client: Client): Promise<Text[]> {
  const name = parseName(client.name);
  const { clients } = await searchClients(context, client.name, { among: "all" });
  const namesakes = clients.filter((one) => one.id !== client.id && isSameName(name, parseName(one.name)));
  const named = listOf(namesakes.slice(0, mostNamed).map((one) => clientChoice(one).label));
  const sameName = {
    de: `Diesen Namen gibt es schon: ${named.de}. Ist es derselbe Kunde, nehmen Sie die Änderung zurück.`,
    en: `This name is already there: ${named.en}. If it is the same client, undo this.`,
  };
  return [...(namesakes.length > 0 ? [sameName] : []), ...vatIdWarnings(client)];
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
