import { sql } from "drizzle-orm";
import { type PgPolicy, pgPolicy } from "drizzle-orm/pg-core";
import { appRole } from "./policies";

/** The transaction that turns traces into reports and daily figures. It returns nothing that it reads. */
const isTallying = sql`current_setting('prokura.tally', true) = 'on'`;

/** For what it reads and marks as counted. */
export function tallyRows(): PgPolicy[] {
  return [
    pgPolicy("tally_reads", { to: appRole, for: "select", using: isTallying }),
    pgPolicy("tally_marks", { to: appRole, for: "update", using: isTallying }),
  ];
}

export function tallyWrites(): PgPolicy {
  return pgPolicy("tally_writes", { to: appRole, using: isTallying, withCheck: isTallying });
}
