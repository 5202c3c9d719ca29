import { type SQL, sql } from "drizzle-orm";
import type { Period } from "../periods/period";

/** What is booked after `revision`, while the file is being sent, is left out of all its parts alike. */
export interface Scope {
  companyId: string;
  revision: number;
  period: Period;
}

export function entriesIn({ companyId, revision, period }: Scope): SQL {
  return sql`select * from ledger_entries
    where company_id = ${companyId} and booked_on between ${period.from} and ${period.to} and revision <= ${revision}`;
}
