import { type Context, dayOf, type Reading, type Sentence, sameWords } from "@prokura/core";
import { categoryField } from "../bank/transactions/parts";
import { purposeField } from "../bank/transactions/purpose-field";
import { categories } from "../categories";
import { categoryCues } from "../categories/cues";
import { ownPurposesOf } from "../chart/own";
import { takeBusinessShare } from "./business-share";
import { takeDay, takePeriod } from "./grammar/days";
import { takeAmount } from "./grammar/figures";
import { phrase, Scan } from "./grammar/scan";
import { takePayer } from "./payer";

const digits = String.raw`\d{1,9}(?![.,]\d| ?(?:€|eur|%))`;
const code = String.raw`[a-z]{1,4}[-/][\w/-]*\d|\d[\d/-]*(?![.,]\d| ?(?:€|eur|%))`;
const listOf = (one: string): string => `(?:${one})(?:(?:, ?| und | and )(?:${one}))*`;

const patterns = {
  transactions: phrase(
    String.raw`(?:u[- ]?|(?:ums[aä]tze?|transaktion(?:en)?|transactions?|buchung(?:en)?) (?:nr\.? ?|#|u[- ]?)?)(${listOf(`(?:u[- ]?)?${digits}`)})`,
  ),
  receipt: phrase(String.raw`(?:b-?|(?:beleg|receipt|bon|quittung) (?:nr\.? ?|#|b-?)?)(${digits})`),
  documents: phrase(
    String.raw`(?:~rechnung(?:en)?|invoices?|bills?) (?:nr\.? ?|#)?(${listOf(code)})|((?=[a-z])${listOf(code)})`,
  ),
  unlink: phrase("aufheben|lösen|löse?|trenn~|entfern~|unlink|unmatch|detach|remove"),
  negation: phrase("nicht|kein~|not|[a-z]+n't"),
  cashDiscount: phrase(
    "mit skonto|skonto abgezogen|abzüglich skonto|(?:with|less) (?:a |the )?(?:cash )?discount",
  ),
  vat: phrase("(19|7) ?(?:%|prozent|percent)"),
  moneyIn: phrase("~einnahme|eingelegt|einlage|erhalten|bekommen|received|income"),
  moneyOut: phrase("~ausgabe|(?:be|ge)zahlt|gekauft|paid|spent|bought|expense"),
  note: /(?:notiz|vermerk|kommentar|note|comment)[^:]*: ?(.+)$/i,
  shown: /^(?:(?:zeige?(?: mir)?|öffne|show(?: me)?|open) )?u-\d+[.!?]?$/i,
  called: /^u-\d+ (?:ist|war|is|was) ([^?]+?)[.!]?$/i,
  aboutOne: /^u-\d+:?(?: (?:ist|war|is|was))?(?: nur| only)? ?[.!]?$/i,
  parts: /(?:\d|halb |half )/i,
};

/** The first that fits counts, so that "nicht geprüft" is not read as "geprüft". */
const views = {
  unbooked: phrase("ohne kategorie|un(?:kategorisiert|gebucht)~|nicht gebucht~|uncategori[sz]ed|unbooked"),
  unchecked: phrase("ungeprüft~|nicht geprüft~|zu prüfen|un(?:checked|verified)|not checked|to review"),
  checked: phrase("geprüft~|checked|verified"),
};

const directions = {
  in: phrase("~eingänge|einnahmen|gutschriften|incoming|money in"),
  out: phrase("~ausgänge|ausgaben|ausgegeben|abbuchungen|abgebucht|outgoing|spen[dt]|money out"),
};

const firstOf = (scan: Scan, all: Record<string, RegExp>): string | undefined =>
  Object.entries(all).find(([, said]) => scan.take(said))?.[0];

/** Nothing is the open one. */
export const takeTransactions = (scan: Scan): string | undefined =>
  scan.take(patterns.transactions)?.replace(/^(?=\d)/, "U-");

const nothingElse = { answer: () => undefined, items: () => [] };

/** A category, or one of the company's own accounts. */
export async function purposeNamedIn(context: Context, text: string): Promise<string | undefined> {
  return purposeField(await ownPurposesOf(context)).find?.(text, nothingElse);
}

const yesIf = (isSaid: boolean): string | undefined => (isSaid ? "true" : undefined);

const categoryNames = [
  ...Object.values(categories).flatMap(({ title }) => [title.de, title.en]),
  ...Object.values(categoryCues).flat(),
];

/** "zeig mir U-4" and "U-4 ist Telefon", which leave the router no word to go by. */
export async function recogniseTransaction(
  context: Context,
  { text }: Sentence,
): Promise<string | undefined> {
  const scan = new Scan(text);
  if (scan.has(patterns.shown)) return "transaction.get";
  const shared = new Scan(text);
  if (takeBusinessShare(shared) && patterns.aboutOne.test(shared.rest)) return "transaction.categorize";
  const said = scan.take(patterns.called);
  if (!said) return undefined;
  const ownNames = (await ownPurposesOf(context)).map(({ own }) => own.name);
  return [...categoryNames, ...ownNames].some((name) => sameWords(name, said))
    ? "transaction.categorize"
    : undefined;
}

export async function readTransactions(_: Context, { text }: Sentence): Promise<Reading> {
  return { input: { transaction: takeTransactions(new Scan(text)) } };
}

export async function readSearch(_: Context, { text }: Sentence): Promise<Reading> {
  const scan = new Scan(text);
  const [status, direction] = [firstOf(scan, views), firstOf(scan, directions)];
  const period = takePeriod(scan, dayOf(new Date()));
  return { input: { status, direction, ...period, category: categoryField.find?.(scan.rest, nothingElse) } };
}

export async function readCategorising(context: Context, { text }: Sentence): Promise<Reading> {
  const scan = new Scan(text);
  return {
    input: {
      transaction: takeTransactions(scan),
      businessShare: takeBusinessShare(scan),
      vat: scan.take(patterns.vat),
      category: await purposeNamedIn(context, scan.rest),
    },
  };
}

/** The parts are left as they were typed, for the person to see in the form. */
export async function readSplit(_: Context, { text }: Sentence): Promise<Reading> {
  const scan = new Scan(text);
  const transaction = takeTransactions(scan);
  const from = scan.rest.search(patterns.parts);
  const parts = from < 0 ? undefined : scan.rest.slice(from).replace(/ (?:auf|aufteilen|splitten)?\.?$/, "");
  return { input: { transaction, parts }, needsForm: true };
}

export async function readNewTransaction(context: Context, { text }: Sentence): Promise<Reading> {
  const scan = new Scan(text);
  const businessShare = takeBusinessShare(scan);
  const payer = takePayer(scan);
  const isOut = payer.paidPrivately || scan.take(patterns.moneyOut);
  const direction = isOut ? "out" : scan.take(patterns.moneyIn) && "in";
  const bookedOn = takeDay(scan, dayOf(new Date()));
  return {
    input: {
      ...payer,
      businessShare,
      direction,
      bookedOn,
      amount: takeAmount(scan),
      category: await purposeNamedIn(context, scan.rest),
    },
    needsForm: true,
  };
}

export async function readTransactionChange(_: Context, { text }: Sentence): Promise<Reading> {
  const scan = new Scan(text);
  const note = patterns.note.exec(scan.rest)?.[1];
  if (note) scan.cut(scan.rest.length - note.length, scan.rest.length);
  return { input: { transaction: takeTransactions(scan), note }, needsForm: !note };
}

export async function readLink(_: Context, { text }: Sentence): Promise<Reading> {
  const scan = new Scan(text);
  const input = {
    transaction: takeTransactions(scan),
    documents: scan.take(patterns.documents),
    cashDiscount: yesIf(scan.has(patterns.cashDiscount)),
    unlink: yesIf(scan.has(patterns.unlink)),
  };
  return { input, needsForm: scan.has(patterns.negation) };
}

export async function readReceiptLink(_: Context, { text, open }: Sentence): Promise<Reading> {
  const scan = new Scan(text);
  const receipt = scan.take(patterns.receipt)?.replace(/^/, "B-");
  const input = {
    receipt,
    transaction: takeTransactions(scan) ?? open.transaction,
    unlink: yesIf(scan.has(patterns.unlink)),
  };
  return { input, needsForm: scan.has(patterns.negation) };
}
