import { type Cents, fold, sum } from "@prokura/core/pure";
import type { ReadRate } from "@prokura/db";
import { bearsItsTax } from "../arithmetic";
import { percentagesIn } from "./amounts";
import { amountsOf, type Figure, taxWord } from "./figures";
import { distinct, type Sheet } from "./sheet";

export interface Breakdown {
  rates: ReadRate[];
  /** A net amount was worked out from its tax, so the sum bears out the total only to a few cents. */
  isRough: boolean;
}

interface Row extends ReadRate {
  isRough?: true;
}

const germanRates = [19, 7];
const highestRate = 27;
const [mostRates, mostRowsOfRate] = [4, 8];
const untaxed =
  /(?<![\d.,])0(?:[.,]0+)? ?%|steuerfrei|exempt|kurtaxe|city ?tax|kulturford|bettensteuer|abgabe|ubernachtungs?steuer|porto|auslage|durchlaufend/;

/**
 * Tables of VAT come in every order of columns, so no heading is believed. Any amounts that bear a rate are a possible
 * row, and the rows that count are those which add up to the total. Gives them for any total that has such rows.
 */
export function breakdowns(sheet: Sheet, figures: Figure[]): (total: Cents) => Breakdown | undefined {
  const rows = possibleRows(sheet, figures);
  const choices = distinct(rows.map(({ rate }) => rate).reverse())
    .slice(0, mostRates)
    .sort((one, other) => other - one)
    .map((rate) => rows.filter((row) => row.rate === rate).slice(-mostRowsOfRate));
  const combinations = choices
    .reduce<Row[][]>(
      (sofar, rows) => sofar.flatMap((some) => [...rows.map((row) => [...some, row]), some]),
      [[]],
    )
    .filter((some) => some.length > 0)
    .map((some) => ({
      some,
      gross: sum(some.map(({ net, tax }) => net + tax)),
      rough: some.filter((row) => row.isRough),
    }))
    .sort((one, other) => other.some.length - one.some.length || one.rough.length - other.rough.length);
  const free = figures.filter(({ row, cents }) => cents > 0 && untaxed.test(fold(sheet.lines[row] ?? "")));
  const freeAmounts = distinct([0, ...free.map(({ cents }) => cents)]).slice(0, mostRowsOfRate);

  return (total) => {
    for (const freeAmount of freeAmounts) {
      for (const { some, gross, rough } of combinations) {
        const [rest, last] = [total - freeAmount - gross, rough.at(-1)];
        if (rest !== 0 && !(last && bearsItsTax({ ...last, net: last.net + rest }, rough.length / 2)))
          continue;
        const rates = some.map((row) => ({
          rate: row.rate,
          net: row.net + (row === last ? rest : 0),
          tax: row.tax,
        }));
        return {
          rates: freeAmount ? [...rates, { rate: 0, net: freeAmount, tax: 0 }] : rates,
          isRough: Boolean(last),
        };
      }
    }
    return undefined;
  };
}

function possibleRows(sheet: Sheet, figures: Figure[]): Row[] {
  const everywhere = distinct(figures.map(({ cents }) => cents));
  const named = distinct(sheet.lines.filter((line) => taxWord.test(fold(line))).flatMap(ratesIn));
  const rows = distinct(figures.map(({ row }) => row)).flatMap((row) => {
    const line = fold(sheet.lines[row] ?? "");
    const own = figures.filter((figure) => figure.row === row && figure.cents > 0).slice(-6);
    const amounts = own.map(({ cents }) => cents);
    if (
      /skonto|rabatt|discount|zins/.test(line) &&
      !own.some(({ label }) => /^\W*(?:zzgl|in[kc]l|enth)/.test(label))
    )
      return [];
    const stated = ratesIn([line, ...own.map(({ label }) => label)].join(" "));
    // A rate that OCR lost, or that is printed elsewhere, shows in the arithmetic.
    return distinct(stated.length > 0 ? stated : [...named, ...germanRates]).flatMap((rate) => {
      const inLine = amounts.flatMap((tax) => rowsFrom(rate, tax, amounts));
      const complete = inLine.filter(({ net, tax }) => amounts.includes(net) && amounts.includes(net + tax));
      if (complete.length > 0) return complete;
      const isSumWithTax = named.includes(rate) && amountsOf(own, "grand", "total").length > 0;
      if (inLine.length > 0 && (stated.length > 0 || taxWord.test(line) || isSumWithTax)) return inLine;
      const isRateAlone = stated.length > 0 && amounts.length === 1 && !/\p{L}{4}/u.test(line);
      const taxes = own.filter(({ role }) => role === "tax" || isRateAlone).map(({ cents }) => cents);
      const isRateKnown = stated.length > 0 || named.includes(rate);
      return [
        ...(stated.length > 0 ? withoutTheirTax(rate, amounts) : []),
        ...taxes.flatMap((tax) => [
          ...rowsFrom(rate, tax, everywhere),
          ...(isRateKnown
            ? [{ rate, tax, net: Math.round((tax * 100) / rate), isRough: true as const }]
            : []),
        ]),
      ];
    });
  });
  return [...new Map(rows.map((row) => [JSON.stringify(row), row])).values()];
}

function ratesIn(text: string): number[] {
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

/** UNTDID 5305, by the wording that § 14(4) no. 8 and § 14a UStG ask for. */
const exemptions: [code: string, RegExp][] = [
  [
    "AE",
    /reverse.?charge|steuerschuldnerschaft des|umkehrung der steuerschuld|\b13 ?b ustg|art(?:icle|ikel|\.)? ?196/,
  ],
  ["K", /innergemeinschaftliche lieferung|intra.community (?:supply|delivery)/],
  [
    "E",
    /kleinunternehm|§ ?19\b.{0,20}ustg|steuer(?:frei|befreit)|von der (?:umsatz|mehrwert)steuer befreit|(?:vat|tax).exempt/,
  ],
];

/** For a total that no VAT adds up to. Undefined where the document seems to charge some all the same. */
export function ratesWithoutTax(sheet: Sheet, figures: Figure[], total: Cents): ReadRate[] | undefined {
  if (figures.some(({ role, cents }) => role === "tax" && cents > 0 && cents < total)) return undefined;
  const text = fold(sheet.text).replace(/\s+/g, " ");
  const code = exemptions.find(([, wording]) => wording.test(text))?.[0];
  if (code) return [{ rate: 0, net: total, tax: 0, code }];
  if (figures.some(({ role, cents }) => role === "tax" && cents === 0))
    return [{ rate: 0, net: total, tax: 0 }];
  const namesTax =
    ratesIn(text).some((rate) => germanRates.includes(rate)) ||
    /(?:in[kc]l|enth)\S* .{0,20}(?:mwst|ust|steuer|vat)\b/.test(text);
  return namesTax || sheet.isRecognised ? undefined : [];
}
