import { addDays, type Day, fold } from "@prokura/core/pure";
import type { ReadDocument } from "@prokura/db";
import { countrySpecs, isValidIBAN } from "ibantools";
import { cashDiscountsIn } from "./cash-discounts";
import { distinct, type Found, meaningOf, type Sheet } from "./sheet";

type Payment = ReadDocument["payment"];

/** A direct debit that is only offered does not count. */
const means: [Payment["means"], RegExp][] = [
  ["card", /kreditkarte\b.{0,40}(?:abgebucht|belastet)/],
  [
    "directDebit",
    /(?:wird|werden)\b.{0,120}\b(?:abgebucht|eingezogen)|(?:buchen|ziehen) wir\b.{0,120}\b(?:ab|ein)\b|wir (?:buchen|ziehen)\b.{0,120}\b(?:ab|ein)\b|mandatsreferenz|(?:zahl(?:ungs)?(?:art|weise)|payment method)\W+(?:sepa\W*)?(?:lastschrift|bankeinzug|direct debit)|will be debited/,
  ],
  ["transfer", /uberweisen sie|zu uberweisen|um uberweisung|please transfer|per (?:bank)?uberweisung/],
  [
    "card",
    /kartenzahlung|girocard|\bec.(?:karte|cash)|kontaktlos|(?:visa|mastercard|maestro|amex|american express|kreditkarte|\bcard)\b.{0,20}(?:\d{4}|\d[.,]\d\d)|(?:bezahlt|paid|zahlungsart|zahlung)\W+(?:\w+ )?(?:kreditkarte|(?:credit )?card|paypal)/,
  ],
  [
    "cash",
    /\bbar(?:zahlung|geld)?\b\W*(?:eur\W*)?\d+[.,]\d\d|\bbar (?:bezahlt|erhalten)|rue?ckgeld|\bcash\b\W*\d/,
  ],
];

const deadline =
  /(?:innerhalb|binnen|within|zahlungsziel|zahlbar(?: in)?|due in|terms)\W+(?:von |der nachsten )?(\d{1,3}) (?:kalender)?(?:tage|days)|\b(\d{1,3}) tagen? (?:rein )?(?:netto|ohne abzug)|\bnet ?(\d{1,3})\b(?![.,]\d)/g;
const atOnce = /zahlbar sofort|sofort (?:und )?(?:ohne abzug )?(?:zahlbar|fallig)|due (?:up)?on receipt/;
const aboutPaying = /zahl|uberweis|begleich|netto|fallig|\bpay|\bdue\b|\bnet\b|terms/;

export function paymentOf(sheet: Sheet, issuedOn: Day | undefined): Payment & { isIbanSure: boolean } {
  const way = meaningOf(means, prose(sheet));
  // With a direct debit, an IBAN may as well be the buyer's.
  const iban = way === "directDebit" ? { value: undefined, isSure: true } : ibanOf(sheet);
  const offers = sheet.lines.flatMap((line, row) => (/skonto|discount/i.test(line) ? [row] : []));
  // A sentence may run over two lines, or each line may be an offer of its own.
  const [cashDiscounts] = [[0], [-1, 0], [0, 1]]
    .map((steps) => offers.map((row) => steps.map((step) => sheet.lines[row + step] ?? "").join(" ")))
    .map((passages) => cashDiscountsIn(passages.join("\n").replace(/ +/g, " "), issuedOn))
    .filter((found) => found.length > 0);
  return { means: way, iban: iban.value, cashDiscounts, isIbanSure: iban.isSure };
}

/** From terms such as "payable within 14 days", leaving out the shorter time of a cash discount. */
export function dueByTerms(sheet: Sheet, issuedOn: Day, { cashDiscounts = [] }: Payment): Day | undefined {
  const text = prose(sheet);
  const periods = [...text.matchAll(deadline)]
    .filter(({ index, 0: written }) =>
      aboutPaying.test(text.slice(Math.max(0, index - 70), index + written.length + 40)),
    )
    .map(([, ...days]) => Number(days.find(Boolean)))
    .filter((days) => cashDiscounts.every((discount) => discount.days < days));
  const [only, ...others] = distinct(periods);
  if (only === undefined) return atOnce.test(text) ? issuedOn : undefined;
  return others.length > 0 ? undefined : addDays(issuedOn, only);
}

function prose({ text }: Sheet): string {
  return fold(text).replace(/\s+/g, " ");
}

/** The first whose check digits are right. One that is announced but fails them is left out and marked. */
function ibanOf({ text }: Sheet): Found<string> {
  const written = [...text.matchAll(/(?<![A-Z\d])(?=([A-Z]{2}) ?(\d\d(?: {0,2}[A-Z\d]){11,30}))/g)];
  const value = written
    .map(([, country = "", rest = ""]) =>
      (country + rest.replaceAll(" ", "")).slice(0, countrySpecs[country]?.chars ?? 0),
    )
    .find((iban) => isValidIBAN(iban));
  return { value, isSure: value !== undefined || !/\bIBAN\b(?!.{0,30}(?:\*\*|XX|xx|##))/.test(text) };
}
