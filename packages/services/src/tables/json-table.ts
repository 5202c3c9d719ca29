import { refuse } from "@prokura/core";
import { refuseLine } from "./at-line";
import { type Cells, columnOf, type Layout } from "./layout";
import { requireImportableRows } from "./limits";
import { tidy } from "./rows-below";
import type { Table } from "./table";

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export function looksLikeJson(text: string): boolean {
  return /^(\s*(```|\/\/|#).*)?\s*(\[\s*[{\]]|\{)/.test(text.slice(0, 1000));
}

/** A list of objects, whose keys are read as headings. */
export function jsonTable<Column extends string>(text: string, layout: Layout<Column>): Table<Column> {
  // A list copied out of Markdown brings its fence along.
  const list = parse(text.replace(/^```.*/gm, ""));
  if (!Array.isArray(list) || list.length === 0 || !list.every(isObject)) {
    refuse("noRows", {
      de: `Die Datei listet keine ${layout.rows.de} auf. Erwartet wird eine Liste von Objekten: [{ … }, { … }].`,
      en: `The file lists no ${layout.rows.en}. It has to be a list of objects: [{ … }, { … }].`,
    });
  }
  requireImportableRows(list.length, layout.mostRows);
  const records = list.map(flatten);
  const headings = [...new Set(records.flatMap((record) => record.map(([heading]) => heading)))];
  const columnsByHeading = new Map(headings.map((heading) => [heading, columnOf(layout, heading)]));
  const columns = [...columnsByHeading.values()];
  const blank = Object.fromEntries(columns.flatMap((column) => (column ? [[column, ""]] : [])));
  const lines = linesOfObjects(text);
  const rows = records.map((record, index) => {
    const cells = { ...blank } as Cells<Column>;
    for (const [heading, value] of record) {
      const column = columnsByHeading.get(heading);
      if (column) cells[column] ||= tidy(value);
    }
    return { line: lines[index] ?? 1, cells };
  });
  return { headings, columns, rows };
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const message = (error as SyntaxError).message.replace(/[\s\p{Cc}]+/gu, " ");
    const cause = { de: `Das ist kein gültiges JSON: ${message}`, en: `This is not valid JSON: ${message}` };
    const position = /at position (\d+)/.exec(message)?.[1];
    if (!position) refuse("notJson", cause);
    refuseLine(text.slice(0, Number(position)).split("\n").length, "notJson", cause);
  }
}

/** One level down, as `hausanschrift.plz`. */
function flatten(record: Record<string, unknown>): [heading: string, value: string][] {
  return Object.entries(record)
    .flatMap(([key, value]): [string, unknown][] =>
      isObject(value)
        ? Object.entries(value).map(([inner, part]) => [`${key}.${inner}`, part])
        : [[key, value]],
    )
    .flatMap(([heading, value]) => (typeof value === "object" ? [] : [[heading, String(value)]]));
}

/** The line in which each object of a list begins, which `JSON.parse` does not tell. */
function linesOfObjects(text: string): number[] {
  const lines: number[] = [];
  let [line, depth, isQuoted] = [1, 0, false];
  for (const [token] of text.matchAll(/\\.|["{}\n]/g)) {
    if (token === '"') isQuoted = !isQuoted;
    else if (token === "\n") line++;
    else if (token === "}" && !isQuoted) depth--;
    else if (token === "{" && !isQuoted && depth++ === 0) lines.push(line);
  }
  return lines;
}
