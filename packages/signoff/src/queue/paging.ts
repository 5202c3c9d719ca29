import { type SQL, type SQLWrapper, sql } from "drizzle-orm";

export interface Count {
  count: number;
  /** There are more than `count`. */
  isCapped: boolean;
}

export const pageSize = 50;
export const mostCounted = 999;

export function capped(count: number, cap = mostCounted): Count {
  return { count: Math.min(count, cap), isCapped: count > cap };
}

export const positionPattern = "\\d{1,17}_[\\da-f]{8}(-[\\da-f]{4}){3}-[\\da-f]{12}";

/** A row's place in a list that is ordered by time and id. It keeps the microseconds, which a Date would lose. */
export function positionOf(time: SQLWrapper, id: SQLWrapper): SQL<string> {
  return sql`concat((extract(epoch from ${time}) * 1000000)::bigint, '_', ${id})`;
}

/** The pair that `positionOf` was made from. */
export function keyAt(position: string): SQL {
  const [microseconds, id] = position.split("_");
  return sql`(to_timestamp(0) + ${`${microseconds} microseconds`}::text::interval, ${id}::uuid)`;
}
