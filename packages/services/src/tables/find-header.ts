import { refuse } from "@prokura/core";
import { parse } from "csv-parse/sync";
import { refuseLine } from "./at-line";
import { saveAsUtf8 } from "./decode";
import { columnOf, type Layout } from "./layout";

export interface Header<Column = unknown> {
  delimiter: string;
  line: number;
  headings: string[];
  columns: (Column | undefined)[];
}

const [linesAboveHeader, longestHeader] = [30, 10_000];

/** The line, and the separator, that give the most known headings. */
export function findHeader<Column extends string>(lines: string[], layout: Layout<Column>): Header<Column> {
  const known = ({ columns }: Header<Column>): Column[] => columns.filter((column) => column !== undefined);
  const least = layout.example;
  const [header] = lines
    .slice(0, linesAboveHeader + 1)
    .flatMap((text, index) =>
      [";", ",", "\t", "|"].map((delimiter) => {
        const options = { delimiter, relax_quotes: true, skip_records_with_error: true };
        const [headings = []] = parse(text.slice(0, longestHeader), options);
        return {
          delimiter,
          line: index + 1,
          headings,
          columns: headings.map((heading) => columnOf(layout, heading)),
        };
      }),
    )
    .sort((a, b) => new Set(known(b)).size - new Set(known(a)).size);
  // Further down, one known word may as well be a value.
  const isEnough = header?.line === 1 && layout.missing(known(header)).length === 0;
  if (!header || (known(header).length < 2 && !isEnough)) {
    refuse("noHeader", {
      de: `Die Datei hat keine Kopfzeile wie „${least}“ oder ist kein CSV. ${saveAsUtf8.de}`,
      en: `The file has no header line, such as "${least}", or is not CSV. ${saveAsUtf8.en}`,
    });
  }
  const missing = layout.missing(known(header));
  if (missing.length > 0) {
    refuseLine(header.line, "columnMissing", {
      de: `In der Kopfzeile fehlt eine Spalte für ${missing.map(({ de }) => de).join(", ")}. Nötig ist mindestens „${least}“.`,
      en: `The header has no column for ${missing.map(({ en }) => en).join(", ")}. It needs at least "${least}".`,
    });
  }
  if (layout.takesFirst) {
    const columns = header.columns.map((one, index, all) => (all.indexOf(one) === index ? one : undefined));
    return { ...header, columns };
  }
  const twice = known(header).find((column, index, all) => all.indexOf(column) !== index);
  if (twice) {
    const [one, other] = header.headings.filter((_, index) => header.columns[index] === twice);
    refuseLine(header.line, "columnTwice", {
      de: `Die Spalten „${one}“ und „${other}“ meinen dasselbe. Entfernen Sie eine, oder benennen Sie sie um.`,
      en: `The columns "${one}" and "${other}" mean the same. Remove or rename one.`,
    });
  }
  return header;
}
