import { type SQL, type SQLWrapper, sql } from "drizzle-orm";
import { arrayOf } from "./invoices/list/conditions";

/**
 * Like `inArray`, but always looked up by these ids. Told how many they are, the planner would rather read all of a
 * company's rows while its statistics lag behind a large import.
 */
export function among(column: SQLWrapper, ids: readonly string[]): SQL {
  return sql`${column} = any (array(select unnest(${arrayOf(ids, "uuid")})))`;
}
