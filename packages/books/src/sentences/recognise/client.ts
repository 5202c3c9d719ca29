import { addsClient, takeClientChanges } from "../clients";
import { phrase, Scan } from "../grammar/scan";
import { nouns } from "../grammar/verbs";
import { takeClient } from "../named-client";
import { isUnderstood, type Rule } from "./rule";

const notTheirs = phrase("our|my|unser~|mein~|send|schick~|sende~|invite|einladen|lade|hinzufügen|anlegen");
const theirs = phrase("their|client's|ihre|seine|des kunden|vom kunden");
const archives = phrase("(?:un)?archive|archivier(?:en?)?");

/** "Acme's email is billing@acme.example" */
export const onClient: Rule = async (context, { text, open }) => {
  const scan = new Scan(text);
  if (scan.has(nouns.invoice) || scan.has(nouns.offer)) return undefined;
  if (scan.has(addsClient)) return "client.create";
  if (scan.take(archives)) {
    const named = await takeClient(context, scan);
    return named?.isKnown && isUnderstood(scan) ? "client.archive" : undefined;
  }
  const { paymentDays, ...changes } = takeClientChanges(scan);
  if (Object.keys(changes).length === 0 || scan.has(notTheirs)) return undefined;
  const named = await takeClient(context, scan);
  return (named ? named.isKnown : open.client && scan.has(theirs)) ? "client.update" : undefined;
};
