import { refuse } from "@prokura/core";
import type { OfficeKind } from "@prokura/db";
import {
  csvTable,
  decode,
  ignoredHeadings,
  jsonTable,
  looksLikeJson,
  readRows,
  requireImportableSize,
} from "@prokura/services/tables";
import { officeLayout } from "./columns";
import { keyOf, type ListedOffice, readOffice } from "./read-office";
import { numberColumn, recogniseKind } from "./recognise-kind";

export interface OfficeFile {
  kind: OfficeKind;
  listed: ListedOffice[];
  /** The headings of the columns that were not read. */
  ignored: string[];
}

/** Refuses a faulty file with a problem for each bad line, naming the value and the fix. */
export function parseOffices(bytes: Uint8Array, told?: OfficeKind): OfficeFile {
  requireImportableSize(bytes.length);
  const text = decode(bytes);
  const table = (looksLikeJson(text) ? jsonTable : csvTable)(text, officeLayout);
  const kind = recogniseKind(table, told);
  const numbers = numberColumn(table, kind);
  if (kind === "taxOffice" && !numbers) {
    refuse("columnMissing", {
      de: "Finanzämter brauchen eine Spalte „BuFa-Nr“ mit ihrer vierstelligen Nummer.",
      en: 'Tax offices need a column "BuFa-Nr" with their four-digit number.',
    });
  }
  const listed = readRows(table, {
    read: (cells) => readOffice(kind, cells, numbers && cells[numbers]),
    keyOf,
    repeated: ({ name, number }, line) => ({
      code: "officeTwice",
      message: {
        de: `„${number ?? name}“ steht mit anderen Angaben auch in Zeile ${line}. Behalten Sie eine Zeile je Amt.`,
        en: `"${number ?? name}" is also in line ${line}, with other details. Keep one line per office.`,
      },
    }),
  });
  const columns = table.columns.map((column) =>
    column === "number" && column !== numbers ? undefined : column,
  );
  return { kind, listed, ignored: ignoredHeadings({ ...table, columns }) };
}
