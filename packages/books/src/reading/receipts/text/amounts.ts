import type { Cents } from "@prokura/core/pure";

export interface Amount {
  cents: Cents;
  /** Where it begins and ends in its line. */
  start: number;
  end: number;
}

const sign = "(?:[€$£] ?|(?:EUR|USD|GBP|CHF) ?)?";
const grouped = String.raw`[1-9]\d{0,2}(?:(?:\.\d{3})+(?=,)|(?:,\d{3})+(?=\.)|(?:['’]\d{3})+|(?: \d{3})+(?=,))`;
/** Two decimals, and neither part of a date, a time or a longer number, nor a percentage, weight or volume. */
const amount = new RegExp(
  String.raw`(?<minus>(?<![\p{L}\d-])-${sign}|(?<=[€$£]|EUR|USD)-)?(?<![\d]|\d[.,:/])(?<whole>${grouped}|\d{1,9})[.,](?<fraction>\d\d|-{1,2}(?!\d))` +
    String.raw`(?!\d|[.,:/]\d| ?%| ?(?:uhr|kg|km|ltr|liter|std|h|l)\b)(?<trailing>-(?![\d\p{L}-]))?`,
  "giu",
);
const digits = String.raw`(?<![\d.,])(?:[1-9]\d{0,2}(?:[.,]\d{3})+|\d{1,7})(?![.,]?[\d-])`;
/** Without decimals, only its currency tells an amount from any other number. */
const roundAmount = new RegExp(
  String.raw`(?<whole>(?<=(?<![\d.,] ?)[€$£] ?)${digits}|${digits}(?= ?(?:€|EUR\b|Euro\b)(?! ?\d)))`,
  "gu",
);

export function amountsIn(line: string): Amount[] {
  const found = [...line.matchAll(amount), ...line.matchAll(roundAmount)].sort((a, b) => a.index - b.index);
  return found.map(({ groups = {}, index, 0: written }) => {
    const cents = Number(groups.whole?.replace(/\D/g, "")) * 100 + (Number(groups.fraction) || 0);
    return {
      cents: groups.minus || groups.trailing ? -cents || 0 : cents,
      start: index,
      end: index + written.length,
    };
  });
}

export function percentagesIn(text: string): number[] {
  return [...text.matchAll(/(?<![\d.,])(\d{1,2}(?:[.,]\d{1,3})?) ?%/g)].map(([, written = ""]) =>
    Number(written.replace(",", ".")),
  );
}
