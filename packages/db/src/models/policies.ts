import { type SQL, sql } from "drizzle-orm";
import { type PgPolicy, pgPolicy, pgRole } from "drizzle-orm/pg-core";

/** The role of every transaction. It owns nothing, so a table without a policy shows it nothing. */
export const appRole = pgRole("prokura_app").existing();

export const currentCompany = sql`nullif(current_setting('prokura.company', true), '')::uuid`;
export const currentUser = sql`nullif(current_setting('prokura.user', true), '')::uuid`;

export const inCompany = sql`company_id = ${currentCompany}`;

export function companyRows(): PgPolicy {
  return pgPolicy("company_rows", { to: appRole, using: inCompany, withCheck: inCompany });
}

export function appendOnlyCompanyRows(): PgPolicy[] {
  return [
    pgPolicy("company_reads", { to: appRole, for: "select", using: inCompany }),
    pgPolicy("company_appends", { to: appRole, for: "insert", withCheck: inCompany }),
  ];
}

export function keptByTriggers(): PgPolicy {
  return pgPolicy("company_reads", { to: appRole, for: "select", using: inCompany });
}

/** An active member of staff, in a transaction that was opened for the desk. Such a transaction names no company. */
export const atDesk = sql`(select at_desk())`;

/** What staff may read of a table. Without such a policy they see none of it. */
export function deskReads(where?: SQL): PgPolicy {
  const using = where ? sql`${atDesk} and ${where}` : atDesk;
  return pgPolicy("desk_reads", { to: appRole, for: "select", using });
}

export function deskRows(): PgPolicy {
  return pgPolicy("desk_rows", { to: appRole, using: atDesk, withCheck: atDesk });
}
