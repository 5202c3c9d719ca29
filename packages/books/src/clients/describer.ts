import {
  type ChangeLine,
  type Describer,
  formatDay,
  rowIdsOf,
  type Text,
  touchedColumns,
  verbatim,
} from "@prokura/core";
import { type Change, clients } from "@prokura/db";
import { inArray } from "drizzle-orm";
import { clientForm } from "./form";

/** Of an import, so many are named and the rest are counted. */
const mostNamed = 5;
const someone = { de: "Kunde", en: "Client" };
const archivedOn = { de: "Archiviert am", en: "Archived on" };

export const describeClients: Describer = async ({ tx }, changes) => {
  const edited = rowIdsOf(changes.filter(({ path }) => path.length > 0));
  const rows = await tx
    .select({ id: clients.id, name: clients.name })
    .from(clients)
    .where(inArray(clients.id, edited));
  const names = new Map(rows.map(({ id, name }) => [id, name]));
  const [places, counts] = [new Map<Change, number>(), new Map<number, number>()];
  for (const change of changes.filter(({ path }) => path.length === 0)) {
    places.set(change, counts.get(change.revision) ?? 0);
    counts.set(change.revision, (places.get(change) ?? 0) + 1);
  }

  return (change) => {
    const [before, after] = touchedColumns(change);
    const name = after.name ?? before.name ?? names.get(change.rowId);
    const record = typeof name === "string" ? verbatim(name) : someone;
    const [place, count] = [places.get(change), counts.get(change.revision) ?? 0];
    if (place === undefined || count === 1) return { record, lines: linesOf(before, after) };
    const side = change.after === null ? "before" : "after";
    if (place < mostNamed) return { record, lines: [{ label: someone, [side]: record }] };
    const further = { de: "Weitere Kunden", en: "Further clients" };
    const lines =
      place === mostNamed ? [{ label: further, [side]: verbatim(String(count - mostNamed)) }] : [];
    return { record: further, lines };
  };
};

function linesOf(before: Record<string, unknown>, after: Record<string, unknown>): ChangeLine[] {
  const day = (value: unknown): Text | undefined =>
    typeof value === "string" ? verbatim(formatDay(value)) : undefined;
  const archiving = { label: archivedOn, before: day(before.archivedOn), after: day(after.archivedOn) };
  return [...clientForm.compare(before, after), ...(archiving.before || archiving.after ? [archiving] : [])];
}
