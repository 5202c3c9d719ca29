import type { Cents, Locale, Text } from "@prokura/core";
import { stringify } from "csv-stringify/sync";
import { fileHeaders } from "./file-headers";

type Money = { cents: Cents };
export type Cell = Text | Money | string | number | null | undefined;

/** As a spreadsheet in that language opens it: an amount is a number, and no other cell can be read as a formula. */
function csvOf(rows: Cell[][], locale: Locale, bom: boolean): string {
  const written = (cell: Text | Money): string | { value: string; escape_formulas: false } =>
    "cents" in cell
      ? {
          value: (cell.cents / 100).toFixed(2).replace(".", locale === "de" ? "," : "."),
          escape_formulas: false,
        }
      : cell[locale];
  return stringify(rows, {
    delimiter: locale === "de" ? ";" : ",",
    record_delimiter: "windows",
    escape_formulas: true,
    cast: { object: (cell) => written(cell as Text | Money) },
    bom,
  });
}

type Pages = AsyncIterable<Cell[][]> | Iterable<Cell[][]>;

async function* chunksOf(pages: Pages, locale: Locale): AsyncGenerator<Uint8Array> {
  let isFirst = true;
  for await (const rows of pages) {
    yield Buffer.from(csvOf(rows, locale, isFirst));
    isFirst = false;
  }
}

/** Each page is read when the one before has gone out, so that a long file takes no more memory than a short one. */
export function csvDownload(name: string, pages: Pages, locale: Locale): Response {
  const chunks = chunksOf(pages, locale);
  const body = new ReadableStream({
    async pull(controller) {
      const { done, value } = await chunks.next();
      if (done) controller.close();
      else controller.enqueue(value);
    },
  });
  return new Response(body, { headers: fileHeaders(`${name}.csv`, "text/csv; charset=utf-8", "attachment") });
}
