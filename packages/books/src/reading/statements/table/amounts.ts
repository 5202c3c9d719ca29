import type { Cents } from "@prokura/core/pure";
import { centsOf, signed } from "../cents";
import { currencyOf } from "../identifiers";

export type DecimalMark = "," | ".";

/** An amount before it is known which mark is the decimal one. */
export interface Figure {
  digits: string;
  isNegative: boolean;
  currency?: string;
}

const directions: [RegExp, boolean][] = [
  [/^(s|soll|d|dr|db|dbit|debit|-|out|neutral|ausgang|ausgabe|belastung|af)$/i, true],
  [/^(h|haben|c|cr|crdt|credit|\+|in|eingang|einnahme|gutschrift|bij)$/i, false],
];

/** Whether a debit or credit mark says that money went out. */
export function isOutward(mark: string): boolean | undefined {
  return directions.find(([pattern]) => pattern.test(mark))?.[1];
}

/** `-1.190,00`, `1 190,00- €`, `(EUR 1,190.00)`, `1'190.00 S` */
export function figureOf(text: string): Figure | undefined {
  if (/^-?\d[\d.,]*$/.test(text)) return { digits: text.replace("-", ""), isNegative: text[0] === "-" };
  if (text.length > 40) return undefined;
  const [, before = "", digits, after = ""] =
    /^([^\d.,]*)([.,]?\d(?:[\d.,'’ ]*\d)?)(?:[.,]-{0,2})?([^\d.,]*)$/.exec(text) ?? [];
  if (!digits) return undefined;
  const figure: Figure = { digits: digits.replace(/['’ ](?=\d{3}(?!\d))/g, ""), isNegative: false };
  for (const [token] of `${before} ${after}`.replace(/[−–—‑]/g, "-").matchAll(/[A-Za-z]+\$?|[^\s)']/g)) {
    const isOut = token === "(" || isOutward(token);
    if (isOut !== undefined) figure.isNegative ||= isOut;
    else if (figure.currency || !currencyOf(token)) return undefined;
    else figure.currency = currencyOf(token);
  }
  return figure;
}

const spellings = {
  ",": /^(\d*|[1-9]\d{0,2}(?:\.\d{3})+)(?:,(\d*))?$/,
  ".": /^(\d*|[1-9]\d{0,2}(?:,\d{3})+)(?:\.(\d*))?$/,
};

export function centsWith({ digits, isNegative }: Figure, mark: DecimalMark): Cents | undefined {
  const match = spellings[mark].exec(digits);
  const cents = match ? centsOf((match[1] ?? "").replace(/\D/g, ""), match[2]) : undefined;
  return cents === undefined ? undefined : signed(cents, isNegative);
}

/** The mark that a figure proves to be the decimal one. `1.190` could have "either", and `12` needs none. */
export function markShownBy({ digits }: Figure): DecimalMark | "either" | undefined {
  const [comma, point] = [spellings[","].test(digits), spellings["."].test(digits)];
  if (comma !== point) return comma ? "," : ".";
  return comma && /\D/.test(digits) ? "either" : undefined;
}

/** For a figure that stands outside the columns, such as a balance in a title row. */
export function loneCents(figure: Figure, otherwise: DecimalMark): Cents | undefined {
  const shown = markShownBy(figure);
  return centsWith(figure, shown === "," || shown === "." ? shown : otherwise);
}

export function looksLikeAmount(text: string): boolean {
  const figure = figureOf(text);
  return figure !== undefined && (markShownBy(figure) !== undefined || /^-?\d{1,7}$/.test(figure.digits));
}
