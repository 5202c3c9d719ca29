import { localSteuernummer } from "@prokura/accounts/identifiers";
import { type Day, fold } from "@prokura/core";
import { monthStart } from "../../paper/months";
import { monthsFrom, type Period, periodKey } from "../../periods/period";

/** What a tax office needs to place a transfer: `21/815/08150 USt 01/2027`, or `Q1/2027`. */
export function paymentReference(taxNumber: string, period: Period): string {
  return `${localSteuernummer(taxNumber)} USt ${periodKey(period).split("-").reverse().join("/")}`;
}

/** Banks drop and add spaces and signs. */
export function quotesReference(memo: string, taxNumber: string): boolean {
  const digits = localSteuernummer(taxNumber).replace(/\D/g, "");
  return new RegExp(`${digits}ust(?:\\d\\d|q[1-4])20\\d\\d`).test(
    memo.toLowerCase().replace(/[^a-z\d]/g, ""),
  );
}

const months = ["jan", "feb", "mar|maer|mrz", "apr", "mai", "jun", "jul", "aug", "sep", "okt", "nov", "dez"];
const romans = ["i", "ii", "iii", "iv"];

const tax = String.raw`(?<![a-z])(?:umsatzst(?:euer)?|ums\.? ?st|ust)(?:[ .:-]*(?:va|vz|voranmeldung|vorauszahlung|fue?r))*[ .:-]*`;
const year = String.raw`(?<year>20\d\d|\d\d)(?![\d,]|\.\d)`;
const gap = "[ ./-]*";
const spellings = [
  String.raw`(?<year>20\d\d)[ /-]+(?:q(?<quarter>[1-4])|(?<month>0[1-9]|1[0-2]))(?![\d,])`,
  `q(?:uartal)? ?(?<quarter>[1-4])(?:${gap}${year})?`,
  `(?<quarter>[1-4]|i{1,3}|iv)${gap}(?:k?vj|quartal|q)(?:${gap}${year})?`,
  `(?<quarter>i{1,3}|iv)${gap}${year}`,
  `(?<month>${months.join("|")})[a-z]*(?:${gap}${year})?`,
  `(?<month>1[0-2]|0?[1-9])[./-]${year}`,
  `(?<month>1[0-2]|0[1-9]) ?${year}`,
  String.raw`(?<year>20\d\d)(?![\d,])`,
];
const anyTax = new RegExp(tax, "g");
const patterns = spellings.map((spelling) => new RegExp(`^${spelling}`));

function keyOf({ year, quarter, month }: Record<string, string | undefined>, paidOn: Day): string {
  if (!quarter && !month) return String(year);
  const [later, length] = quarter
    ? [((Number(quarter) || romans.indexOf(quarter) + 1) - 1) * 3, 3]
    : [(Number(month) || months.findIndex((names) => names.split("|").includes(month ?? "")) + 1) - 1, 1];
  const first = monthStart(`${year?.padStart(4, "20") ?? paidOn.slice(0, 4)}-01-01`, later);
  // Without a year it is the latest that was over.
  const isOver = monthsFrom(first, length).to <= paidOn;
  return periodKey(monthsFrom(year || isOver ? first : monthStart(first, -12), length));
}

/** The keys of the periods for which a memo names VAT. The annual return and the special prepayment name a year. */
export function periodsNamedIn(memo: string, paidOn: Day): string[] {
  const text = fold(memo);
  if (/sondervoraus|sonder-?vz|(?<![a-z])svz|(?<![\d/])1\/11(?![\d/])/.test(text))
    return [paidOn.slice(0, 4)];
  const keys = text
    .split(anyTax)
    .slice(1)
    .flatMap((after) => {
      const named = patterns.map((pattern) => pattern.exec(after)?.groups).find(Boolean);
      return named ? keyOf(named, paidOn) : [];
    });
  return [...new Set(keys)];
}
