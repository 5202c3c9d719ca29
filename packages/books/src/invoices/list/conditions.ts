import { addDays, type Day } from "@prokura/core";
import { and, type SQL, sql } from "drizzle-orm";
import type { Period } from "./filter";

/** As one parameter, so that the statement is the same however many there are. */
export function arrayOf(values: readonly string[], type: "uuid" | "text" | "int"): SQL {
  const quoted = values.map((value) => `"${value.replace(/["\\]/g, "\\$&")}"`);
  return sql`${`{${quoted.join()}}`}::text::${sql.raw(type)}[]`;
}

export function allOf(...conditions: (SQL | undefined)[]): SQL {
  return and(...conditions) ?? sql`true`;
}

export function within(column: SQL, { from, to }: Period): SQL {
  return allOf(from ? sql`${column} >= ${from}` : undefined, to ? sql`${column} <= ${to}` : undefined);
}

/** A draft has no date yet, and is listed under the day on which it was begun. */
export function begunWithin({ from, to }: Period): SQL {
  const midnight = (day: Day): SQL => sql`(${day}::date::timestamp at time zone 'Europe/Berlin')`;
  return allOf(
    from ? sql`created_at >= ${midnight(from)}` : undefined,
    to ? sql`created_at < ${midnight(addDays(to, 1))}` : undefined,
  );
}
