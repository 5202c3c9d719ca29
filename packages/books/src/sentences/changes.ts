import { type Context, dayOf, mentions, orRefused, type Reading } from "@prokura/core";
import { invoices, type Line } from "@prokura/db";
import { eq } from "drizzle-orm";
import { findInvoice } from "../invoices/find";
import { findOffer } from "../offers/find";
import { bareSum, count, countOf, money } from "./grammar/figures";
import { linesIn, type SaidLine } from "./grammar/lines";
import { isPadding, phrase, Scan } from "./grammar/scan";
import { takeTerms } from "./grammar/terms";
import { verbs } from "./grammar/verbs";
import { aboutOne } from "./which-document";

type Input = Reading["input"];

export const changeVerbs = {
  add: phrase("add|plus|füge?|hinzufügen|ergänz~|dazu|noch"),
  remove: phrase("remove|delete|drop|take out|entfern~|lösch~|streich~|raus"),
  change: phrase("change|set|make (?:it|that)|update|correct|should be|änder~|setz~|korrigier~|mach~"),
};

const to = "(?: (?:to|auf|is|ist|should be|soll|=|:))?";
const from = `(?: (?:from|von) ${bareSum.replace("(\\d", "(?:\\d")}(?: ?€)?)?`;
const patterns = {
  position: phrase(String.raw`(?:line|item|position|pos\.|zeile) (\d{1,3})`),
  ordinal: phrase("(first|second|third|last|erste|zweite|dritte|letzte)n? (?:line|item|position|zeile)"),
  aLine: phrase("(?:an? |eine )?(?:new |neue |weitere )?(?:line|item|position|zeile)"),
  old: phrase(`(?:statt|anstatt|instead of|not|nicht) ${bareSum}(?: ?(?:€|euro))?`),
  price: phrase(`(?:price|rate|preis|stundensatz|tagessatz)${from}${to} (?:${money}|${bareSum})`),
  quantity: phrase(`(?:quantity|hours|days|menge|anzahl|stunden|tage)${from} (?:to|auf) (${count})`),
  description: phrase(
    '(?:description|beschreibung|bezeichnung)(?::| to| auf| in| is| ist) ["„“]?([^"“”]+?)(?: ändern| setzen)?(?=["“”]|$)',
  ),
};
const ordinals = ["first erste", "second zweite", "third dritte"];

function takePosition(scan: Scan, lines: Line[]): number | undefined {
  const ordinal = scan.take(patterns.ordinal);
  if (ordinal) return ordinals.findIndex((words) => mentions(words, ordinal)) + 1 || lines.length;
  const numbered = scan.take(patterns.position);
  if (numbered) return Number(numbered);
  const [named, another] = lines.flatMap(({ description }, index) =>
    description.split(/\s+/).some((word) => !isPadding(word) && mentions(scan.rest, word)) ? index + 1 : [],
  );
  if (!named || another) return undefined;
  const own = lines[named - 1]?.description ?? "";
  scan.rest = scan.rest
    .split(" ")
    .filter((word) => isPadding(word) || !mentions(own, word))
    .join(" ");
  return named;
}

function lineChange(scan: Scan): SaidLine {
  scan.take(patterns.old);
  const description = scan.take(patterns.description);
  const [price, quantity] = [scan.take(patterns.price), scan.take(patterns.quantity)];
  const [said = {}] = linesIn(scan.rest);
  // A bare figure could be either.
  const isBare = !said.quantity && !scan.has(phrase(`${money}|at|à|zu|je|per|pro`));
  scan.rest = said.description ?? "";
  return {
    ...said,
    description,
    price: price ?? (isBare ? undefined : said.price),
    quantity: quantity ? countOf(quantity) : said.quantity,
  };
}

/** What a sentence changes in a document with these lines. Empty where nothing was understood. */
export function takeChanges(scan: Scan, lines: Line[]): Input {
  const given = (values: object): Input =>
    Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined));
  const terms = given(takeTerms(scan, dayOf(new Date())));
  if (scan.take(changeVerbs.remove)) {
    const position = takePosition(scan, lines);
    return position ? { ...terms, removeLines: [position] } : {};
  }
  if (scan.has(changeVerbs.add) || (lines.length === 0 && /\d/.test(scan.rest))) {
    while (scan.take(changeVerbs.add));
    scan.take(patterns.aLine);
    const added = linesIn(scan.rest);
    const [{ description = null, price = null, ...rest } = {}, another] = added;
    if (another) return { ...terms, addLines: added };
    return added.length > 0 ? { ...terms, description, price, ...given(rest) } : terms;
  }
  const position = takePosition(scan, lines) ?? (lines.length === 1 ? 1 : null);
  while (scan.take(changeVerbs.change));
  const line = given(lineChange(scan));
  return Object.keys(line).length > 0 ? { ...terms, ...line, position } : terms;
}

/** None where there is no such document, which the action then says itself. */
export async function linesOf(context: Context, key: "invoice" | "offer", ref: string): Promise<Line[]> {
  const found = await orRefused(
    async () => (await (key === "invoice" ? findInvoice : findOffer)(context, ref)).terms,
  );
  return "lines" in found ? found.lines : [];
}

export const readInvoiceChange = aboutOne("invoice", {
  action: "invoice.update",
  among: eq(invoices.status, "draft"),
  none: {
    de: "Es gibt keinen Entwurf. Eine ausgestellte Rechnung lässt sich nur stornieren.",
    en: "There is no draft. An issued invoice can only be cancelled.",
  },
  async on(context, ref, rest) {
    const { validUntil, ...changes } = takeChanges(new Scan(rest), await linesOf(context, "invoice", ref));
    return changes;
  },
});

export const readOfferChange = aboutOne("offer", {
  action: "offer.update",
  none: { de: "Es gibt kein Angebot.", en: "There is no offer." },
  async on(context, ref, rest) {
    const status = (["accepted", "declined"] as const).find((one) => verbs[one].test(rest));
    const { suppliedFrom, ...changes } = takeChanges(new Scan(rest), await linesOf(context, "offer", ref));
    return status ? { status } : changes;
  },
});
