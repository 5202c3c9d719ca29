import { type Problem, plainEntry, takeValues } from "@prokura/core/pure";
import type { Line } from "@prokura/db";
import { lineFields } from "./fields";
import { mostLines, type TermsInput } from "./input";

type Given = Record<string, unknown>;

const blankLine: Line = { description: "", quantity: 1, unit: "piece", price: 0, rate: 19 };

export const isGiven = (value: unknown): boolean =>
  typeof value === "string" ? value.trim() !== "" : value !== undefined && value !== null;

/** "1,5 Tage" is a quantity and its unit. */
function unitInQuantity({ quantity }: Given): Given | undefined {
  const typed = typeof quantity === "string" ? quantity.trim() : "";
  const [, figure, unit] = /^(\P{L}{0,20}\d)\s?(\p{L}[\p{L}²2. ]{0,20})$/u.exec(typed) ?? [];
  return unit ? { quantity: figure, unit } : undefined;
}

const notAUnit: Problem = {
  code: "notAUnit",
  field: "quantity",
  message: {
    de: "Diese Einheit gibt es nicht. Geben Sie nur die Zahl ein, und wählen Sie die Einheit aus der Liste.",
    en: "There is no such unit. Enter the number alone, and choose the unit from the list.",
  },
};

function readLine(given: Given, current: Line | undefined, currency?: string): [Line, Problem[]] {
  const entry = plainEntry(lineFields(currency), current ?? {});
  const typedUnit = unitInQuantity(given);
  const problems = takeValues(entry, { ...given, ...typedUnit }).problems.map((problem) =>
    typedUnit && problem.field === "unit" ? notAUnit : problem,
  );
  const { discount, ...values } = entry.values() as Partial<Line>;
  if (values.description && values.price === undefined && !isGiven(given.price)) {
    const message = {
      de: "Geben Sie den Nettopreis an, oder 0, wenn es nichts kostet.",
      en: "Enter the net price, or 0 if it is free.",
    };
    problems.push({ code: "priceNeeded", message, field: "price" });
  }
  return [{ ...blankLine, ...values, ...(discount ? { discount } : {}) }, problems];
}

function noSuchLine(count: number, field: string): Problem {
  const message =
    count === 0
      ? { de: "Es gibt noch keine Positionen.", en: "There are no lines yet." }
      : { de: `Nennen Sie eine Position von 1 bis ${count}.`, en: `Name a line from 1 to ${count}.` };
  return { code: "noSuchLine", message, field };
}

const tooMany: Problem = {
  code: "tooManyLines",
  field: "lines",
  message: {
    de: `Ein Dokument hat höchstens ${mostLines} Positionen. Fassen Sie einige zusammen, oder teilen Sie es auf.`,
    en: `A document has at most ${mostLines} lines. Combine some, or split it.`,
  },
};

/** Positions count from 1, and mean the lines as they stand before any is removed or added. */
export function readLines(current: Line[], given: TermsInput, currency?: string): [Line[], Problem[]] {
  const { lines: all, addLines = [], changeLines = [], removeLines = [] } = given;
  if ([all ?? [], addLines, changeLines, removeLines].some(({ length }) => length > mostLines))
    return [current, [tooMany]];
  const problems: Problem[] = [];
  const read = (under: string, values: Given, line?: Line): Line => {
    const [found, faults] = readLine(values, line, currency);
    problems.push(...faults.map((fault) => ({ ...fault, field: under + fault.field })));
    return found;
  };
  const lines = all?.map((values, index) => read(`lines.${index}.`, values)) ?? [...current];
  const change = (under: string, values: Given): void => {
    const index = Number(values.position) - 1;
    if (lines[index]) lines[index] = read(under, values, lines[index]);
    else problems.push(noSuchLine(lines.length, `${under}position`));
  };

  for (const [index, values] of changeLines.entries()) change(`changeLines.${index}.`, values);
  for (const [index, position] of removeLines.entries()) {
    if (!lines[position - 1]) problems.push(noSuchLine(lines.length, `removeLines.${index}`));
  }
  const added = addLines.map((values, index) => read(`addLines.${index}.`, values));
  const { position, description, quantity, unit, price, rate } = given;
  const single = { position, description, quantity, unit, price, rate };
  if (isGiven(position)) change("", single);
  else if (Object.values(single).some(isGiven)) {
    if (isGiven(description) || lines.length === 0) added.push(read("", single));
    // A figure without a description is meant for a line that is there.
    else change("", { ...single, position: lines.length === 1 ? 1 : undefined });
  }

  const result = [...lines.filter((_, index) => !removeLines.includes(index + 1)), ...added];
  return result.length > mostLines ? [current, [tooMany]] : [result, problems];
}
