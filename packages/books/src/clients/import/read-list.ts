import { isRefusal, type Text } from "@prokura/core";
import {
  type Cells,
  csvTable,
  decode,
  joinName,
  requireImportableSize,
  type Table,
} from "@prokura/services/tables";
import { type Column, clientLayout, importLimits } from "./columns";
import { isSupplier, type ListedClient, readClient } from "./read-client";

export interface Skipped {
  line: number;
  name: string;
  why: "known" | "repeated" | "supplier" | "faulty";
  reasons: Text[];
}

export interface ClientList {
  listed: (ListedClient & { line: number })[];
  skipped: Skipped[];
  /** The headings of the columns that hold something and were not read. */
  ignored: string[];
}

/** Refuses a file that is no list of clients. A faulty line holds up no other. */
export function readClientList(bytes: Uint8Array): ClientList {
  requireImportableSize(bytes.length, importLimits.megabytes);
  const table = csvTable(decode(bytes), clientLayout);
  const ignored = table.headings.filter(
    (heading, at) => heading.trim() && !table.columns[at] && table.isFilled?.[at],
  );
  const list: ClientList = { listed: [], skipped: [], ignored };
  for (const { line, cells, fault } of table.rows) {
    const skip = (why: Skipped["why"], reasons: Text[]): void => {
      list.skipped.push({
        line,
        name: (cells.company || cells.client || joinName(cells)).slice(0, 80),
        why,
        reasons,
      });
    };
    try {
      if (isHeaderAgain(cells, table)) continue;
      if (fault) skip("faulty", [fault.message]);
      else if (isSupplier(cells)) skip("supplier", []);
      else list.listed.push({ line, ...readClient(cells) });
    } catch (error) {
      if (!isRefusal(error)) throw error;
      skip(
        "faulty",
        error.problems.map(({ message }) => message),
      );
    }
  }
  return list;
}

/** As where two lists were pasted together. */
function isHeaderAgain(cells: Cells<Column>, { headings, columns }: Table<Column>): boolean {
  return columns.every((column, at) => !column || cells[column] === headings[at]?.trim());
}
