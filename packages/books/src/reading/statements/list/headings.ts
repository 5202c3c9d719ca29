import { fold } from "@prokura/core/pure";
import { figureOf, looksLikeAmount } from "../table/amounts";
import { looksLikeDate } from "../table/dates";
import { lettersOf } from "../table/headings";
import { mostly } from "../table/named-columns";
import type { ListColumns, ListMeaning } from "./mapping";

const vat = "(ust|mwst|vst|vorsteuer|umsatzsteuer|mehrwertsteuer|steuer|vat|(input|sales)?tax)";

/** Of two columns that mean the same, the one whose pattern comes first is taken. */
const patterns: [ListMeaning, string][] = [
  // Profit by cash goes by the day of payment (§ 11 EStG).
  ["date", "(zahl|zahlungs|bezahl)(datum|tag)|(be|ge)zahltam|paidon|paymentdate|datepaid"],
  ["date", "datum|date|tag|wann"],
  ["date", "(beleg|rechnungs|kauf|buchungs|re)(datum|tag)|(invoice|receipt|expense|purchase)date"],
  [
    "gross",
    `brutto(betrag|preis|summe)?|(betrag|summe|ausgaben?|preis|kosten)brutto|gross(amount)?|(amount|total)gross|(betrag|summe|preis|amount|total)in[ck]l${vat}`,
  ],
  ["gross", "ausgaben?|(gesamt|rechnungs|zahl|end)?betrag|amount(paid)?|expenses?"],
  ["gross", "gesamt(summe|preis)?|summe|total|kosten|preis|costs?|price|eur|euro"],
  [
    "net",
    `netto(betrag|preis|summe)?|(betrag|summe|ausgaben?|preis|kosten)netto|net(amount)?|amountnet|(betrag|amount)(ohne|ex[ck]l)${vat}`,
  ],
  ["rate", `${vat}(satz|rate|prozent|percent)|satz|rate`],
  ["tax", `(davon|enthaltene|gezahlte|abziehbare)?${vat}(betrag|anteil|amount|in)?`],
  [
    "businessShare",
    "(anteil|nutzung|davon)?(betriebl(ich(er?)?)?|geschae?ftl(ich(er?)?)?|beruflich(er?)?|business)(anteil|nutzung|share|use)?(in)?|betriebsanteil|anteil|share",
  ],
  ["privateShare", "privat(er?)?(anteil|nutzung|share|use)(in)?|(anteil|davon)privat"],
  ["category", "(ausgaben|kosten)?(kategorie|art)|(expense)?(category|type)|rubrik|gruppe|typ"],
  ["category", "(sach|aufwands|buchungs|gegen)?konto(nr|nummer)?(skr)?|skr(konto|nr)?|(ledger)?account"],
  [
    "paidBy",
    "(be|ge)zahlt(mit|von|per|durch|ue?ber)|zahl(ungs)?(art|weg|weise|mittel|methode)|zahlung|paid(by|with|from|via)|payment(method)?",
  ],
  [
    "payee",
    "((zahlungs)?empfae?nger|lieferant|hae?ndler|anbieter|kreditor|rechnungssteller|geschae?ft|firma|laden|name)+|((be|ge)zahlt)?an|wo|payee|vendor|supplier|merchant|paidto|company",
  ],
  [
    "memo",
    "beschreibung|bezeichnung|(verwendungs)?zweck|(buchungs)?text|leistung|artikel|posten|was|wofue?r|notiz(en)?|bemerkung(en)?|kommentar|description|item|memo|notes?|details?|purpose",
  ],
  ["currency", "wae?hrung|currency"],
  ["income", "einnahmen?(brutto)?|income|revenue"],
];

const matchers = patterns.map(([meaning, pattern]) => ({ meaning, pattern: new RegExp(`^(${pattern})$`) }));

/** A list may have a column for each rate. */
const mayRepeat: ListMeaning[] = ["memo", "net", "tax", "category", "date"];

function rankOf(heading: string): number {
  const letters = /\((netto|net|ohne|ex[ck]l)\b/i.test(heading) ? "netto" : lettersOf(heading);
  return matchers.findIndex(({ pattern }) => pattern.test(letters));
}

export function listMeaningsIn(headings: readonly string[]): Set<ListMeaning> {
  return new Set(headings.flatMap((heading) => matchers[rankOf(heading)]?.meaning ?? []));
}

const isRate = (value: string): boolean =>
  /%$|^(0|7|19)([.,]0+)?$|^0[.,](07|19)$/.test(value) || !/\d/.test(value);

/** By the headings, and by `values`, the filled cells of each column's first rows. */
export function listColumnsOf(headings: readonly string[], values: readonly string[][]): ListColumns {
  const ranks = headings.map(rankOf);
  const named = ranks.map((rank, at) =>
    inContext(matchers[rank]?.meaning, headings[at] ?? "", values[at] ?? []),
  );
  const columns = named.map((meaning, at) => {
    const rivals = ranks.flatMap((rank, other) => (named[other] === meaning ? [rank] : []));
    const isBest = ranks[at] === Math.min(...rivals);
    return meaning && (isBest || mayRepeat.includes(meaning)) ? meaning : null;
  });
  const take = (meaning: ListMeaning, test: (value: string) => unknown): void => {
    const at = columns.findIndex((taken, index) => !taken && mostly(values[index], test));
    if (at >= 0 && !columns.includes(meaning)) columns[at] = meaning;
  };
  take("date", looksLikeDate);
  if (!columns.includes("net")) take("gross", (value) => looksLikeAmount(value) && /\D/.test(value));
  if (!columns.includes("memo")) take("payee", (value) => /\p{L}{3}/u.test(value));
  return columns;
}

function inContext(
  meaning: ListMeaning | undefined,
  heading: string,
  values: string[],
): ListMeaning | undefined {
  const isOfWords = mostly(values, (value) => !figureOf(value));
  if (meaning === "gross" && isOfWords) return "memo";
  if (meaning === "tax")
    return values.length > 0 && values.every(isRate) && !/\d/.test(heading) ? "rate" : "tax";
  if (
    meaning === "category" &&
    /^(konto|account)$/.test(fold(heading)) &&
    isOfWords &&
    !mostly(values, (value) => /^\d{3}/.test(value))
  )
    return mostly(values, (value) => /bar|kasse|privat|konto|bank|karte|card|cash|paypal|giro/i.test(value))
      ? "paidBy"
      : meaning;
  // "Art" may only tell income from expenses.
  if (
    meaning === "category" &&
    mostly(values, (value) => /^(einnahmen?|ausgaben?|income|expenses?)$/i.test(value))
  )
    return undefined;
  return meaning;
}

/** The column of the day of payment comes first, wherever it stands. */
export function byPreference(headings: readonly string[], indexes: readonly number[]): number[] {
  const rank = (at: number): number =>
    (rankOf(headings[at] ?? "") + patterns.length + 1) % (patterns.length + 1);
  return indexes.toSorted((one, other) => rank(one) - rank(other));
}
