import { fold, refuse } from "@prokura/core";
import { type OfficeKind, officeKinds } from "@prokura/db";
import type { Table } from "@prokura/services/tables";
import type { Column } from "./columns";

const signs = {
  taxOffice: { column: "taxOfficeNumber", number: /^\d{4}$/, words: /finanzamt|tax ?office/ },
  tradeOffice: { column: "municipalityKey", number: /^\d{7,8}$/, words: /gewerbe|ordnungsamt|trade ?office/ },
} as const;

function inMostRows({ rows }: Table<Column>, column: Column, pattern: RegExp): boolean {
  const matching = rows.filter(({ cells }) => pattern.test(fold(cells[column] ?? "").replace(/[., ]/g, "")));
  return matching.length * 2 > rows.length;
}

/** A column that is only called "Nr" may just as well count the rows. */
export function numberColumn(table: Table<Column>, kind: OfficeKind): Column | undefined {
  const { column, number } = signs[kind];
  if (table.columns.includes(column)) return column;
  return inMostRows(table, "number", number) ? "number" : undefined;
}

/** By what the offices are called, or else by their numbers. */
export function recogniseKind(table: Table<Column>, told?: OfficeKind): OfficeKind {
  const nameHeading = fold(table.headings[table.columns.indexOf("name")] ?? "");
  const named = officeKinds.filter(
    (kind) => signs[kind].words.test(nameHeading) || inMostRows(table, "name", signs[kind].words),
  );
  const numbered = officeKinds.filter((kind) => numberColumn(table, kind));
  const shown = [named, numbered].find(({ length }) => length === 1)?.[0];
  if (told && shown && !numbered.includes(told) && numbered.includes(shown)) {
    refuse("otherKind", {
      de: "Die Datei listet die andere Art von Ämtern auf. Lassen Sie --kind weg.",
      en: "The file lists the other kind of office. Leave out --kind.",
    });
  }
  return (
    told ??
    shown ??
    refuse("kindNeeded", {
      de: "Die Datei zeigt nicht, ob sie Finanzämter oder Gewerbeämter auflistet. Geben Sie --kind tax oder --kind trade an.",
      en: "The file does not show whether it lists tax offices or trade offices. Add --kind tax or --kind trade.",
    })
  );
}
