import { type Cents, fold } from "@prokura/core/pure";
import type { ReadRate } from "@prokura/db";
import { bearsItsTax } from "../arithmetic";
import { percentagesIn } from "./amounts";
import { amountsOf, type Figure, taxWord } from "./figures";
import { distinct, type Sheet } from "./sheet";

export interface Row extends ReadRate {
  isRough?: true;
  isNegative?: boolean;
}

export const germanRates = [19, 7];
const highestRate = 27;
/** It is 19% too, but no input tax. */
const insuranceTax = /versicherungs?steuer|\bvers\.?-? ?st(?:euer)?\b/;
const vatByName = /mwst|\bust\b|umsatzsteuer|mehrwert/;

/** Any amounts that bear a rate, whatever their columns are called. */
export function possibleRows(sheet: Sheet, figures: Figure[]): Row[] {
  const lines = sheet.lines.map((line) => ({ line: fold(line), own: [] as Figure[] }));
  for (const figure of figures) if (figure.cents > 0) lines[figure.row]?.own.push(figure);
  const everywhere = distinct(figures.map(({ cents }) => cents));
  const named = distinct(lines.flatMap(({ line }) => (taxWord.test(line) ? ratesIn(line) : [])));
  const isInsurance = lines.some(({ line }) => insuranceTax.test(line));
  const rows = lines
    .filter(({ line, own }) => own.length > 0 && (!isInsurance || vatByName.test(line)))
    .filter(({ line }) => !/skonto|rabatt|discount|zins/.test(line) || /^\W*(?:zzgl|in[kc]l|enth)/.test(line))
    .flatMap(({ line, own }) => {
      const isNegative = own.filter((figure) => figure.isNegative).length > own.length / 2;
      return rowsOfLine(line, own.slice(-6), named, everywhere).map((row) => ({ ...row, isNegative }));
    });
  return [...new Map(rows.map((row) => [JSON.stringify(row), row])).values()];
}

/** `named` are the rates, and `everywhere` the amounts, of the whole document. */
function rowsOfLine(line: string, own: Figure[], named: number[], everywhere: Cents[]): Row[] {
  const amounts = own.map(({ cents }) => cents);
  const stated = ratesIn([line, ...own.map(({ label }) => label)].join(" "));
  const isStated = stated.length > 0;
  const isRateAlone = isStated && amounts.length === 1 && !/\p{L}{4}/u.test(line);
  const taxes = isRateAlone ? amounts : amountsOf(own, "tax");
  // A rate that OCR lost, or that is printed elsewhere, shows in the arithmetic.
  return distinct(isStated ? stated : [...named, ...germanRates]).flatMap((rate): Row[] => {
    const inLine = amounts.flatMap((tax) => rowsFrom(rate, tax, amounts));
    const complete = inLine.filter(({ net, tax }) => amounts.includes(net) && amounts.includes(net + tax));
    if (complete.length > 0) return complete;
    const isSumWithTax = named.includes(rate) && amountsOf(own, "grand", "total").length > 0;
    if (inLine.length > 0 && (isStated || taxWord.test(line) || isSumWithTax)) return inLine;
    const rough = isStated || named.includes(rate) ? taxes : [];
    return [
      ...(isStated ? withoutTheirTax(rate, amounts) : []),
      ...taxes.flatMap((tax) => rowsFrom(rate, tax, everywhere)),
      ...rough.map((tax): Row => ({ rate, tax, net: Math.round((tax * 100) / rate), isRough: true })),
    ];
  });
}

export function ratesIn(text: string): number[] {
  return percentagesIn(text).filter((rate) => rate > 0 && rate <= highestRate);
}

/** With any of these as its net or its gross amount. Tax that was rounded line by line is off by a little more. */
function rowsFrom(rate: number, tax: Cents, bases: Cents[]): Row[] {
  const leeway = Math.min(5, Math.ceil(tax / 500));
  return distinct(bases.flatMap((base) => [base, base - tax]))
    .map((net) => ({ rate, net, tax }))
    .filter((row) => row.net > tax && bearsItsTax(row, leeway));
}

function withoutTheirTax(rate: number, amounts: Cents[]): Row[] {
  return amounts
    .flatMap((net) => amounts.map((gross) => ({ rate, net, tax: gross - net })))
    .filter((row) => row.tax > 0 && bearsItsTax(row));
}
