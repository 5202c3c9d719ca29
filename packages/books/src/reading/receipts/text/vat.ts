import { type Cents, fold, sum } from "@prokura/core/pure";
import type { ReadRate } from "@prokura/db";
import { bearsItsTax } from "../arithmetic";
import type { Figure } from "./figures";
import { distinct, type Sheet } from "./sheet";
import { germanRates, possibleRows, type Row, ratesIn } from "./vat-rows";

export interface Breakdown {
  rates: ReadRate[];
  /** A net amount was worked out from its tax, so the sum bears out the total only to a few cents. */
  isRough: boolean;
}

const [mostRates, mostRowsOfRate] = [4, 8];
const untaxed =
  /(?<![\d.,])0(?:[.,]0+)? ?%|steuerfrei|exempt|kurtaxe|city ?tax|kulturford|bettensteuer|abgabe|ubernachtungs?steuer|porto|auslage|durchlaufend/;

/** Of the possible rows of VAT, those count that add up to the total. Gives them for any total that has such rows. */
export function breakdowns(sheet: Sheet, figures: Figure[]): (total: Cents) => Breakdown | undefined {
  const rows = possibleRows(sheet, figures);
  const choices = distinct(rows.map(({ rate }) => rate).reverse())
    .slice(0, mostRates)
    .sort((one, other) => other - one)
    .map((rate) =>
      rows
        .filter((row) => row.rate === rate)
        .slice(-mostRowsOfRate)
        .reverse(),
    );
  const combinations = choices
    .reduce<Row[][]>(
      (sofar, rows) => sofar.flatMap((some) => [...rows.map((row) => [...some, row]), some]),
      [[]],
    )
    .filter((some) => some.length > 0)
    .map(withSigns)
    .map((some) => ({
      some,
      gross: sum(some.map(({ net, tax }) => net + tax)),
      rough: some.filter((row) => row.isRough),
    }))
    .sort((one, other) => one.rough.length - other.rough.length || one.some.length - other.some.length);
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

/** Returned bottles may outweigh the goods of their rate. Where all rows are negative, the total says so. */
function withSigns(rows: Row[]): Row[] {
  if (rows.every(({ isNegative }) => isNegative)) return rows;
  return rows.map((row) => (row.isNegative ? { ...row, net: -row.net, tax: -row.tax } : row));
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
