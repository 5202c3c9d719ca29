import { type Context, dayOf, type Reading, type Sentence } from "@prokura/core";
import { invoices } from "@prokura/db";
import { eq } from "drizzle-orm";
import { takeDay } from "./grammar/days";
import { linesIn } from "./grammar/lines";
import { takeNumber } from "./grammar/numbers";
import { phrase, Scan } from "./grammar/scan";
import { takeTerms } from "./grammar/terms";
import { recurring, rhythms, verbs } from "./grammar/verbs";
import { takeClient } from "./named-client";
import { firstClient, forClient, hasClients } from "./which-client";
import { aboutOne } from "./which-document";

type Input = Reading["input"];

const kinds = {
  deposit: phrase(
    "(?:deposit|advance|down payment|progress) invoice|(?:an? )?deposit(?: of)?|(?:abschlags|anzahlungs|akonto)rechnung|anzahlung|abschlag",
  ),
  final: phrase("final invoice|schlussrechnung|endrechnung"),
};

function takeKey<Key extends string>(scan: Scan, patterns: Record<Key, RegExp>): Key | undefined {
  return (Object.keys(patterns) as Key[]).find((key) => scan.take(patterns[key]));
}

/** One line goes into the form's own fields, where what it lacks can be asked for. */
function lineInput(text: string): Input {
  const lines = linesIn(text);
  const [{ description = null, price = null, ...rest } = {}, another] = lines;
  return another ? { lines } : { description, price, ...rest };
}

async function readDocument(
  context: Context,
  scan: Scan,
  { open }: Sentence,
  action: string,
  given: Input = {},
): Promise<Reading> {
  const named = await takeClient(context, scan);
  const { validUntil, ...terms } = takeTerms(scan, dayOf(new Date()));
  const dated =
    action === "offer.create"
      ? { validUntil }
      : action === "invoice.create"
        ? {}
        : { suppliedFrom: undefined, issuedOn: undefined };
  const input = { client: null, ...lineInput(scan.rest), ...terms, ...dated, ...given };
  const name = named?.name ?? open.client;
  if (!name && !(await hasClients(context))) return { input, question: firstClient };
  return forClient(context, name, { action, input, mayAdd: true });
}

const readCopy = aboutOne("invoice", {
  action: "invoice.create",
  as: "copyOf",
  among: eq(invoices.kind, "invoice"),
  none: { de: "Es gibt keine Rechnung, die sich kopieren ließe.", en: "There is no invoice to copy." },
});

export async function readNewInvoice(context: Context, sentence: Sentence): Promise<Reading> {
  const scan = new Scan(sentence.text);
  if (asksForCopy(scan)) return readCopy(context, sentence);
  return readDocument(context, scan, sentence, "invoice.create", { kind: takeKey(scan, kinds) });
}

/** "Copy editing, 3 hours at 60" is work. */
function asksForCopy(scan: Scan): boolean {
  const rest = new Scan(scan.rest);
  takeNumber(rest);
  return rest.has(verbs.copy) && !/\d/.test(rest.rest);
}

export function readNewOffer(context: Context, sentence: Sentence): Promise<Reading> {
  return readDocument(context, new Scan(sentence.text), sentence, "offer.create");
}

const starting = phrase("starting|beginning|from|ab|erstmals");
const onDay = phrase(String.raw`(?:on the|am|zum|immer zum|immer am) (\d\d?)(?:st|nd|rd|th|\.)(?! ?\d)`);
const settingUp = phrase("set up|einrichten|richte");

export async function readRecurrence(context: Context, sentence: Sentence): Promise<Reading> {
  const scan = new Scan(sentence.text);
  for (const said of [recurring, settingUp]) scan.take(said);
  const schedule = {
    every: takeKey(scan, rhythms) ?? null,
    startsOn: scan.has(starting) ? takeDay(scan, dayOf(new Date()), true) : undefined,
    dayOfMonth: scan.take(onDay),
  };
  const invoice =
    takeNumber(scan) ?? (linesIn(scan.rest).some(({ price }) => price) ? undefined : sentence.open.invoice);
  const named = invoice && (await takeClient(context, new Scan(scan.rest)));
  if (invoice && !named) return { input: { invoice, ...schedule } };
  return readDocument(context, scan, sentence, "invoice.create_recurring", schedule);
}
