/** A run of words with no wide gap, and its columns. */
export interface Cell {
  text: string;
  row: number;
  start: number;
  end: number;
}

/** The text of a document as `layOut` gives it. */
export interface Sheet {
  lines: string[];
  cells: Cell[][];
  text: string;
  /** Whether OCR can be trusted with the letters or digits of this. A PDF's own text has no such doubt. */
  isLegible(written: string): boolean;
  isRecognised: boolean;
}

export interface Found<Value> {
  value: Value | undefined;
  isSure: boolean;
}

const longestLine = 400;
/** Of more, the first and the last. What lies between are items. */
const mostLines = 2000;

export function sheetOf(text: string, isLegible?: Sheet["isLegible"]): Sheet {
  const all = text.split("\n").filter((line) => line.trim());
  const kept = all.length > mostLines ? [...all.slice(0, mostLines / 2), ...all.slice(-mostLines / 2)] : all;
  const lines = kept.map((line) => tidy(line.slice(0, longestLine))).map(isLegible ? mend : String);
  const cells = lines.map((line, row) =>
    [...line.matchAll(/\S+(?: \S+)*/g)].map(({ 0: text, index }) => ({
      text,
      row,
      start: index,
      end: index + text.length,
    })),
  );
  return {
    lines,
    cells,
    text: lines.join("\n"),
    isLegible: isLegible ?? (() => true),
    isRecognised: Boolean(isLegible),
  };
}

function tidy(line: string): string {
  return line
    .normalize()
    .replace(/[\s\p{Cc}]/gu, " ")
    .replace(/\p{Cf}/gu, "")
    .replace(/[‐-—−]/g, "-")
    .replace(/(?<!\S)(?:\p{L} ){3,}\p{L}(?![\p{L}\d])/gu, (spaced) => spaced.replaceAll(" ", ""));
}

/** What OCR does: a letter for a digit, or a gap beside the decimal mark or before a legal form. */
function mend(line: string): string {
  return line
    .replace(/ {2,}(?=(?:GmbH|KG|AG)\b)/g, " ")
    .replace(/(?<=\d[.,]?)[Oo](?=[\d.,]|\b)|(?<!\p{L})[Oo](?=[.,]?\d)/gu, "0")
    .replace(
      /(?<=\d)(?: ?([.,]) | ([.,]))(?=\d\d(?![\d:]|[.,]\d\d(?![.\d]))|(?<=\.\d\d\. )20\d\d\b)/g,
      "$1$2",
    );
}

/** The nearest cell over or under these columns. Two blocks side by side may take turns in the lines. */
export function nextInColumn(
  { cells }: Sheet,
  { row, start, end }: Omit<Cell, "text">,
  step: 1 | -1,
): Cell | undefined {
  const overlap = (cell: Cell): number => Math.min(end + 1, cell.end) - Math.max(start - 1, cell.start);
  return [row + step, row + 2 * step]
    .map(
      (other) => cells[other]?.filter((cell) => overlap(cell) > 0).sort((a, b) => overlap(b) - overlap(a))[0],
    )
    .find(Boolean);
}

export function column(sheet: Sheet, from: Cell, step: 1 | -1, most: number): Cell[] {
  const next = most > 0 ? nextInColumn(sheet, from, step) : undefined;
  return next ? [next, ...column(sheet, { ...from, row: next.row }, step, most - 1)] : [];
}

/** The runs of words that stand before a value on its line, the nearest first. */
export function wordsBefore(line: string, from: number, to: number): string[] {
  return line
    .slice(from, to)
    .split(/ {2,}/)
    .filter((words) => /\p{L}{2}/u.test(words))
    .reverse();
}

/** What the first matching pattern of an ordered list stands for. */
export function meaningOf<Meaning>(meanings: [Meaning, RegExp][], label: string): Meaning | undefined {
  return meanings.find(([, pattern]) => pattern.test(label))?.[0];
}

export function distinct<Value>(values: Value[]): Value[] {
  return [...new Set(values)];
}
