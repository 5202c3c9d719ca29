import { type Context, dayOf, type Reading, type Sentence } from "@prokura/core";
import type { Chart } from "@prokura/db";
import { periodKey } from "../periods/period";
import { takeNamedPeriod } from "../periods/read-period";
import { phrase, Scan, trimmed } from "../sentences/grammar/scan";
import { takeTransactions } from "../sentences/transactions";
import { loadTaxSettings } from "../taxes/settings/load";
import { otherChart } from "./words";

const chart = "(?:skr[ -]?0?|0)([34])(?:er)?";

const patterns = {
  chart: phrase("skr[ -]?0?([34])"),
  target: phrase(
    `(?:zu|zum|auf|nach|durch|in|to|onto|of|with)(?: den| the)? ${chart}|${chart}(?= statt| anstatt| instead| rather)`,
  ),
  class: phrase(String.raw`(?:~klasse|class) (\d)`),
  number: phrase(String.raw`(\d{4,5})`),
  numbers: phrase(String.raw`\d{4}(?: ?(?:-|–|bis|und|to|and) ?\d{4})?`),
  beginning: phrase(
    String.raw`mit (\d{1,3}) (?:anfangen|beginnen)|(?:starting|beginning|start|begin) with (\d{1,3})`,
  ),
  name: phrase("(?:namens|mit dem namen|named|called|für|for) ([^,]+?)(?=,| ?$)"),
  aboutAccounts: phrase(`
    (?:sach|buchungs|aufwands|kosten|erlös|ertrags|unter|gegen|hauptbuch)?kont(?:o|en)|kontonummer|kontenplan|kontenrahmen|
    kontobezeichnung|kontierung~|(?:sub-?|ledger |expense |revenue |income |posting )?accounts?|chart|coa|gl|nominal|code|
    ledger|nummer|number|bezeichnung|namen?|namens|named|called|skr[ -]?0?[34]?`),
  searching: phrase(`
    such~|durchsuchen|finden?|nachschlagen|gibt|existiert|heißt|bedeutet|wofür|steht|was|wo|nach|stichwort|
    search|find|look ?up|look(?:ing)?|locate|containing|matching|does|exist|mean~|stand|where|any`),
  asking: phrase(`
    buche?n?|bucht|verbuch~|kontiere?n?|gehör~|passt|passende~|richtige~|nehme?|kommt|wohin|worauf|wo|was|hin|man|vorschlag~|
    schlag|vor|empf~|book|booked|post|posted|use|go|goes|belongs?|fits?|suggest~|recommend|advice|advise|propose|right|correct|proper|suitable|beste?s?|where|what's`),
  adding: phrase(
    "eigene[ns]?|anlegen|einrichten|richten|eröffnen|einpflegen|ergänz~|aufnehmen|werden|custom|own",
  ),
};

const kinds = {
  own: phrase("eigene~|selbst|custom|own|ourselves"),
  income: phrase("erlös~|ertrags~|revenue|income(?! and)"),
  expenses: phrase("aufwands~|kostenkont~|expenses?"),
  balanceSheet: phrase("bestands~|aktiv~|passiv~|balance sheet|assets?|liabilit~|equity"),
};

export function takeChart(scan: Scan): Chart | undefined {
  const digit = scan.take(patterns.chart);
  return digit ? (`skr0${digit}` as Chart) : undefined;
}

/** What is left once these words and the padding at both ends are gone. */
function without(text: string, ...said: RegExp[]): string | undefined {
  const scan = new Scan(text);
  for (const pattern of said) while (scan.take(pattern));
  return trimmed(scan.rest).slice(0, 100) || undefined;
}

export async function readAccountList(_: Context, { text }: Sentence): Promise<Reading> {
  const scan = new Scan(text);
  takeChart(scan);
  const [only] = Object.entries(kinds).find(([, said]) => scan.has(said)) ?? [];
  const [inClass, period] = [scan.take(patterns.class), takeNamedPeriod(scan, dayOf(new Date()))];
  return { input: { class: inClass, only, period: period && periodKey(period) } };
}

export async function readAccountSearch(_: Context, { text }: Sentence): Promise<Reading> {
  const scan = new Scan(text);
  const named = takeChart(scan);
  const query =
    scan.take(patterns.beginning) ??
    scan.take(patterns.numbers) ??
    without(scan.rest, patterns.aboutAccounts, patterns.searching);
  const isNumber = query && /\d/.test(query);
  return { input: { query: isNumber && named ? `${named} ${query}` : (query ?? null) } };
}

export async function readSuggestion(_: Context, { text, open }: Sentence): Promise<Reading> {
  const scan = new Scan(text);
  const transaction = takeTransactions(scan);
  if (transaction) return { input: { transaction } };
  const description = without(scan.rest, patterns.aboutAccounts, patterns.asking);
  return {
    input:
      description || !open.transaction
        ? { description: description ?? null, direction: scan.has(kinds.income) ? "in" : undefined }
        : { transaction: open.transaction },
  };
}

/** "Leg Konto 4965 Cloud-Dienste an", "an expense account for AI tools". */
export function newAccountIn(text: string): { name?: string; number?: string; isIncome: boolean } {
  const scan = new Scan(text.replace(/["„“”]/g, "").replace(/[.!?]+$/, ""));
  const [isIncome, number] = [scan.has(kinds.income), scan.take(patterns.number)];
  const said = scan.take(patterns.name) ?? (number && text.slice(text.indexOf(number) + number.length));
  const name = said && without(said, patterns.aboutAccounts, patterns.adding);
  return { name: name?.replace(/^./, (first) => first.toUpperCase()), number, isIncome };
}

/** With two charts, no target means the other one. "Weg vom SKR03" and "nimm SKR03" are left to the person. */
export async function readSwitch(context: Context, { text }: Sentence): Promise<Reading> {
  const scan = new Scan(text);
  const digit = scan.take(patterns.target);
  if (digit) return { input: { chart: `skr0${digit}` } };
  const { chart: current } = await loadTaxSettings(context);
  return { input: { chart: otherChart(current) }, needsForm: takeChart(scan) === current };
}
