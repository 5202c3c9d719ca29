import { addDays, type Day, formatDay } from "@prokura/core";
import { takeDay, takeMonth } from "./days";
import { article, count, countOf, currencyIn, percentage } from "./figures";
import { phrase, type Scan } from "./scan";

const span = `(${count}|${article}) (tage?n?|days?|wochen?|weeks?)`;
const withA = "(?:(?:mit|with|abzüglich|less|minus|give|gib) )?(?:an? |eine[mn] )?";
const discount = "rabatt|nachlass|discount";
const cashDiscount = "skonto|cash discount|early payment discount";

export const supplied = phrase(
  "leistungsdatum|leistungszeitraum|lieferdatum|service date|date of supply|supply date|delivered|geliefert",
);

const patterns = {
  cashDiscount:
    phrase(`${withA}(?:${percentage} (?:${cashDiscount})|(?:${cashDiscount}):? (?:of |von )?${percentage})
    (?: (?:\\p{L}+ ){0,4}${span})?`),
  discount: phrase(
    `${withA}(?:${percentage} (?:${discount}|off)|(?:${discount}):? (?:of |von |to |auf )?${percentage})`,
  ),
  paymentDays:
    phrase(`(?:mit |with )?(?:(?:zahlungsziel|zahlungsfrist|payment terms?|zahlbar|fällig|due|payable):?
    (?: \\p{L}+){0,5}?(?: (?:in|innerhalb|binnen|within|von|of|to|auf|nach|after))* ${span}|${span} (?:zahlungsziel|zahlungsfrist|to pay|payment terms?))`),
  netDays: phrase(`(?<=[,;] )net (7|10|14|15|30|45|60|90)(?=$|[,;.] )`),
  valid: phrase(`(?:gültig|valid)(?: for| für)? ${span}|${span} gültig`),
  validUntil: phrase("(?:gültig|valid)(?= bis| until)"),
  order: phrase(
    String.raw`(?:mit |with )?(?:bestellnummer|bestellnr\.?|auftragsnummer|po(?: number)?|purchase order|order (?:number|reference|no\.?))(?::| ist| is| to| auf)? #?([\w/-]*\d[\w/-]*)`,
  ),
  subject: phrase(`(?:betreff|subject)(?::| to| auf)? ["„“]([^"“”]+)["“”]|(?:betreff|subject): ([^,;]+)`),
  dated: phrase("rechnungsdatum|invoice date|dated|datiert"),
};

/** "zwei Wochen" in days. */
function daysOf([number = "", unit = ""]: string[]): number {
  return Number(countOf(number).replace(",", ".")) * (/^w/i.test(unit) ? 7 : 1);
}

export function takePaymentDays(scan: Scan): string | undefined {
  const said = scan.takeAll(patterns.paymentDays);
  return said ? String(daysOf(said)) : scan.take(patterns.netDays);
}

export function takeCashDiscount(scan: Scan): { cashDiscountPercent?: string; cashDiscountDays?: string } {
  const [cashDiscountPercent, ...within] = scan.takeAll(patterns.cashDiscount) ?? [];
  return { cashDiscountPercent, cashDiscountDays: within.length > 0 ? String(daysOf(within)) : undefined };
}

/** All that a sentence says of a document but its client and its lines. */
export function takeTerms(scan: Scan, today: Day): Record<string, string | undefined> {
  const lasts = scan.takeAll(patterns.valid);
  const terms = {
    subject: scan.take(patterns.subject),
    orderReference: scan.take(patterns.order),
    ...takeCashDiscount(scan),
    discount: scan.take(patterns.discount),
    paymentDays: takePaymentDays(scan),
    validUntil: lasts
      ? formatDay(addDays(today, daysOf(lasts)))
      : scan.take(patterns.validUntil) && takeDay(scan, today, true),
    issuedOn: scan.take(patterns.dated) && takeDay(scan, today),
    currency: currencyIn(scan.rest),
  };
  scan.take(supplied);
  return { ...terms, suppliedFrom: takeDay(scan, today) ?? takeMonth(scan, today)?.slice(0, 7) };
}
