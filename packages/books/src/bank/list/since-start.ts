import { sql } from "drizzle-orm";

/** The receipts of the time before a business moved in are with its earlier books. Row security leaves one opening. */
export const isSinceStart = sql`booked_on >= coalesce((select max(starts_on) from openings), '-infinity')`;
