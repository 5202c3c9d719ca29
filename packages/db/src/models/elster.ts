import { sql } from "drizzle-orm";
import { jsonb, pgPolicy, pgTable, text, uniqueIndex } from "drizzle-orm/pg-core";
import { createdAt } from "./columns";
import { companyId } from "./companies";
import type { FilingError } from "./filings";
import { appRole, companyRows } from "./policies";

/** A test case that ELSTER took. Real sending of a form is on while it has a row for the ERiC that is installed. */
export const elsterTrials = pgTable(
  "elster_trials",
  {
    dataVersion: text().primaryKey(),
    /** Of the library, the Hersteller-ID and the certificate. */
    identity: text().notNull(),
    ticket: text().notNull(),
    createdAt: createdAt(),
  },
  // The application can switch sending off, and only the operator's command on.
  () => [
    pgPolicy("all_read", { to: appRole, for: "select", using: sql`true` }),
    pgPolicy("all_switch_off", { to: appRole, for: "delete", using: sql`true` }),
  ],
);

/** ERiC's verdict on the answers that were last previewed for a subject. */
export const elsterChecks = pgTable(
  "elster_checks",
  {
    companyId: companyId(),
    kind: text().notNull(),
    subject: text().notNull().default(""),
    /** Of all that the verdict depends on. */
    hash: text().notNull(),
    /** Null where it found nothing wrong. */
    cause: text(),
    errors: jsonb().$type<FilingError[]>().notNull(),
  },
  (table) => [uniqueIndex().on(table.companyId, table.kind, table.subject), companyRows()],
);
