import type { Context, Reading, Sentence } from "@prokura/core";
import { splitAddress } from "../clients/form";
import { phrase, Scan } from "./grammar/scan";
import { takePaymentDays } from "./grammar/terms";
import { takeClient } from "./named-client";
import { forClient } from "./which-client";

type Input = Reading["input"];
type Reader = (context: Context, sentence: Sentence) => Promise<Reading>;

const label = (names: string): string =>
  `(?:(?:with |mit |und |and )?(?:${names})(?::| is| ist| to| auf| lautet)? )`;
export const email = phrase(
  String.raw`${label("e-?mail(?: address|-?adresse)?|mail")}?([^\s@,;:<(]+@[^\s@,;>)]+\.\p{L}+)`,
);
const patterns = {
  vatId: phrase(
    String.raw`${label("vat(?: id| number| no\\.?)?|ust\\.?-? ?id(?:nr\\.?)?|uid")}([a-z]{2} ?[a-z]?[\d ]{6,14}[\da-z]*)|([a-z]{2}u?\d{8,12}(?:b\d\d)?)`,
  ),
  phone: phrase(String.raw`${label("phone(?: number)?|tel\\.?|telefon(?:nummer)?")}([+\d(][\d ()/-]{5,}\d)`),
  contactName: phrase(
    `${label("contact(?: person| name)?|ansprechpartner(?:in)?|ansprechperson")}(?:now |jetzt )?([^,;]+)`,
  ),
  consumer: phrase(
    "(?:as an? |als )?(?:private (?:client|customer|person)|consumer|privatkunden?|privatkundin|privatperson)",
  ),
  lead: phrase(
    "(?:new |neue )?(?:address|adresse|anschrift)(?::| is| ist| to| auf| lautet)?|moved to|umgezogen(?: nach|:|,)?",
  ),
  back: phrase("unarchive|restore|reactivate|back|zurück~|reaktivier~|wieder"),
};

export function takeDetails(scan: Scan): Input {
  const details = {
    email: scan.take(email),
    vatId: scan.take(patterns.vatId)?.trim(),
    phone: scan.take(patterns.phone),
    contactName: scan.take(patterns.contactName),
    paymentDays: takePaymentDays(scan),
  };
  return Object.fromEntries(Object.entries(details).filter(([, value]) => value));
}

const tidy = (text: string): string =>
  text.replace(/(?: ?[,;])+/g, ",").replace(/^[\s,:]+|[\s,:!]+$|(?<=\p{L}{3}|\d)\.$/gu, "");

const client = "(?:client|customer|kunden?|kundin)";
export const addsClient =
  phrase(`^(?:please |bitte )?(?:(?:add|create|set up|lege?|erstelle?|erfasse?) )?(?:an? |einen )?(?:new |neue[rn]? )${client}|
  ^(?:please |bitte )?(?:add|create) (?:an? |the )?${client}|^${client}(?=.* (?:anlegen|hinzufügen))|(?<=^(?:please |bitte )?(?:add|create|set up|save|lege?|nimm|trage?|erfasse?) .{1,120})(?:as an?|als) (?:new |neuen? )?(?:private |privat)?${client}|als (?:privat)?${client}(?= (?:anlegen|aufnehmen|eintragen|erfassen))`);
const around =
  phrase(`^(?:please |bitte )?(?:add|create|set up|lege?|nimm|trage?|erfasse?)(?: mal| bitte)?(?: the| die| den)?(?: firma)?|
  ^(?:called|named|namens)|(?:neu )?anlegen|hinzufügen|aufnehmen|eintragen|(?:an|auf|ein)(?= ?[,:.]| ?$)|please|bitte`);
const beforeStreet =
  /,| (?:at|in der|in|mit der|with)(?= .*\d)| (?=\S*(?:stra(?:ß|ss)e|str\.|weg|platz|allee|gasse) ?\d)/i;

export async function readNewClient(_: Context, { text }: Sentence): Promise<Reading> {
  const scan = new Scan(text);
  const details = { ...takeDetails(scan), kind: scan.has(patterns.consumer) ? "consumer" : undefined };
  const isPlain = Boolean(scan.take(addsClient) ?? scan.take(patterns.consumer));
  while (scan.take(around));
  scan.take(patterns.lead);
  const said = tidy(scan.rest);
  const cut = beforeStreet.exec(said);
  const name = tidy(said.slice(0, cut?.index));
  const line = cut ? tidy(said.slice(cut.index + cut[0].length)) : "";
  const address = { street: null, postcode: null, city: null, ...(line && splitAddress(line)) };
  // Without the words around it, a name cannot be told from a wish.
  return isPlain
    ? { input: { name: name || null, ...address, ...details } }
    : { input: details, needsForm: true };
}

/** The reader of an action on one client: the one who is named, or else open. */
function aboutClient(action: string, read?: (scan: Scan) => Input): Reader {
  return async (context, { text, open }) => {
    const scan = new Scan(text);
    const input = { client: null, ...read?.(scan) };
    return forClient(context, (await takeClient(context, scan))?.name ?? open.client, { action, input });
  };
}

export function takeClientChanges(scan: Scan): Input {
  const details = takeDetails(scan);
  const leads = [...scan.rest.matchAll(new RegExp(patterns.lead, "giu"))];
  const lead = leads.at(-1);
  const line = lead
    ? tidy(
        scan.rest
          .slice(lead.index + lead[0].length)
          .replace(/^.*?(?::| to| auf| is| ist) (?=.*\d{4})| ändern$/g, ""),
      )
    : "";
  const address = /\d{4}|\d[A-Z]{2}/.test(line) ? splitAddress(line) : {};
  if (address.postcode) scan.take(new RegExp(line.replace(/[^\p{L}\p{N}]/gu, "."), "u"));
  return { ...details, ...(address.postcode && address) };
}

export const readClient = aboutClient("client.get");
export const readDeleteClient = aboutClient("client.delete");
export const readArchive = aboutClient("client.archive", (scan) => ({
  to: scan.take(patterns.back) && "back",
}));

const readChanged = aboutClient("client.update", takeClientChanges);

export async function readClientChange(context: Context, sentence: Sentence): Promise<Reading> {
  const reading = await readChanged(context, sentence);
  if (Object.keys(takeClientChanges(new Scan(sentence.text))).length > 0) return reading;
  const client = reading.question ? undefined : reading.input.client;
  return { input: { client: client ?? undefined }, needsForm: true };
}

export async function readStop(context: Context, { text, open }: Sentence): Promise<Reading> {
  const named = await takeClient(context, new Scan(text));
  return forClient(context, named?.name ?? open.client, { action: "invoice.stop_recurring", input: {} });
}
