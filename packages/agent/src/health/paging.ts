import { type SQL, sql } from "drizzle-orm";
import type { AnyPgColumn } from "drizzle-orm/pg-core";
import { z } from "zod";

export const pageSize = 50;

/** The instant and id of the last row of the page before. */
export const cursor = z.templateLiteral([z.iso.datetime(), "_", z.guid()]).refine((given) => given >= "1970");

export interface Page<Row> {
  rows: Row[];
  /** The cursor of the next page, if there is one. */
  older?: string;
}

export function olderThan(
  before: string | undefined,
  instant: AnyPgColumn,
  id: AnyPgColumn,
): SQL | undefined {
  if (!before) return undefined;
  const [lastInstant, lastId] = before.split("_");
  return sql`(${instant}, ${id}) < (${lastInstant}::timestamptz, ${lastId}::uuid)`;
}

/** `found` is one row longer than a page where more follow. */
export function pageOf<Row>(found: Row[], keyOf: (row: Row) => [Date, string]): Page<Row> {
  const rows = found.slice(0, pageSize);
  const last = found.length > pageSize ? rows.at(-1) : undefined;
  const [instant, id] = last ? keyOf(last) : [];
  return { rows, older: instant && `${instant.toISOString()}_${id}` };
}
