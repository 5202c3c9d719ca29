import {
  type ChangeLine,
  eachLocale,
  type FieldView,
  field,
  plainForm,
  type Table,
  type Text,
  verbatim,
} from "@prokura/core";
import type { Change, Line, Paper, Terms } from "@prokura/db";
import { formatMoney, rateOf, unitName } from "../paper";
import { lineFields, termFields } from "./fields";
import { formatFigure } from "./figures";

// Terms in results, forms and the history. For the server only.

export const termsForm = plainForm(termFields);

/** The fields by which a form gives one line. */
export function lineForm(): FieldView[] {
  const { discount, ...fields } = lineFields();
  return plainForm(fields).view({ quantity: 1, unit: "piece", rate: 19 });
}

/** The same for a change, where nothing need be given and nothing is preset. */
export function lineChangeForm(): FieldView[] {
  const position = field.count({
    label: { de: "Position", en: "Line" },
    help: { de: "Ihre Nummer. Leer für eine neue Position.", en: "Its number. Leave empty for a new line." },
  });
  return [...plainForm({ position }).view({}), ...lineForm()].map((one) => ({
    ...one,
    optional: true,
    value: null,
  }));
}

export function termsFormOf(...names: (keyof Terms)[]): FieldView[] {
  return termsForm.view({}).filter(({ path }) => names.includes(path as keyof Terms));
}

const longestShown = 120;
const mostShown = 20;

function shortened(words: string): string {
  const letters = [...words.replace(/\s+/g, " ")];
  return letters.length > longestShown ? `${letters.slice(0, longestShown).join("")}…` : letters.join("");
}

function amountOf({ quantity, unit }: Pick<Line, "quantity" | "unit">): Text {
  return eachLocale((locale) => `${formatFigure(quantity)} ${unitName(unit, quantity)[locale]}`);
}

/** In currency units. */
export interface ShownLine extends Omit<Line, "rate"> {
  position: number;
  rate: number;
  net: number;
}

export interface ShownAmounts {
  currency: string;
  lines: ShownLine[];
  /** Set where `lines` is one page of them. */
  lineCount?: number;
  net: number;
  tax: number;
  gross: number;
}

/** Lines and totals as a result gives them: in currency units, twenty lines at a time. */
export function shownAmounts(paper: Paper, fromLine = 1): ShownAmounts {
  const { currency, totals } = paper;
  const all = paper.lines.map((line, index) => ({
    position: index + 1,
    ...line,
    description: shortened(line.description),
    price: line.price / 100,
    rate: rateOf(line, paper),
    net: (totals.lines[index] ?? 0) / 100,
  }));
  const lines = all.slice(fromLine - 1, fromLine - 1 + mostShown);
  const lineCount = lines.length < all.length ? all.length : undefined;
  return {
    currency,
    lines,
    lineCount,
    net: totals.net / 100,
    tax: totals.tax / 100,
    gross: totals.gross / 100,
  };
}

/** An amount of a result, in words. */
export function shownMoney(units: number, currency: string): Text {
  return verbatim(formatMoney(Math.round(units * 100), currency));
}

export function linesTable({ lines, currency }: ShownAmounts): Table | undefined {
  const columns = [
    { label: { de: "Position", en: "Line" } },
    { label: { de: "Menge", en: "Quantity" }, isFigure: true },
    { label: { de: "Preis", en: "Price" }, isFigure: true },
    { label: { de: "Netto", en: "Net" }, isFigure: true },
  ];
  const rows = lines.map((line) => ({
    cells: [
      verbatim(
        `${line.position}. ${line.description}${line.discount ? ` (−${formatFigure(line.discount)}\u00a0%)` : ""}`,
      ),
      amountOf(line),
      shownMoney(line.price, currency),
      shownMoney(line.net, currency),
    ],
  }));
  return rows.length > 0 ? { columns, rows } : undefined;
}

/** `Beratung, 3 Tage × 800,00 €, 7 %` */
function lineInWords(line: Line, currency?: string): Text {
  const { description, price, discount, rate } = line;
  return eachLocale((locale) =>
    [
      shortened(description),
      `${amountOf(line)[locale]} × ${formatMoney(price, currency)}`,
      discount && `−${formatFigure(discount)}\u00a0%`,
      rate === 7 && { de: "ermäßigter Satz", en: "reduced rate" }[locale],
    ]
      .filter(Boolean)
      .join(", "),
  );
}

/** What differs, for a card or the history. Either side may hold only some keys. */
export function compareTerms(before: Partial<Terms>, after: Partial<Terms>, currency?: string): ChangeLine[] {
  const [was = [], is = []] = [before.lines, after.lines];
  const keyOf = (line?: Line): string => JSON.stringify(line, Object.keys(lineFields()));
  const lines = Array.from({ length: Math.max(was.length, is.length) }, (_, index) => index)
    .filter((index) => keyOf(was[index]) !== keyOf(is[index]))
    .map((index) => ({
      label: { de: `Position ${index + 1}`, en: `Line ${index + 1}` },
      before: was[index] && lineInWords(was[index], before.currency ?? currency),
      after: is[index] && lineInWords(is[index], after.currency ?? currency),
    }));
  const further = {
    label: { de: "Weitere Positionen", en: "Further lines" },
    after: verbatim(String(lines.length - mostShown)),
  };
  return [
    ...lines.slice(0, mostShown),
    ...(lines.length > mostShown ? [further] : []),
    ...termsForm.compare(before, after),
  ];
}

/** What a captured change did to a row's `terms` column, whether to the whole row or to one key. */
export function describeTerms(
  { path: [column, key], before, after }: Change,
  currency?: string,
): ChangeLine[] {
  if (column && column !== "terms") return [];
  const termsIn = (value: unknown): Partial<Terms> =>
    key ? { [key]: value ?? undefined } : ((value as { terms?: Terms } | null)?.terms ?? {});
  return compareTerms(termsIn(before), termsIn(after), currency);
}
