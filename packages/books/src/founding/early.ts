import type { Context, Day } from "@prokura/core";
import { rowsOf } from "@prokura/db";
import { sql } from "drizzle-orm";

export interface EarlyRecords {
  transactionIds: string[];
  billIds: string[];
}

/** The transactions and bills that count, or have counted, on this day or before it. */
export async function recordsUntil({ tx, actor }: Context, day: Day): Promise<EarlyRecords> {
  const rows = await rowsOf<{ transactionId: string | null; billId: string | null }>(
    tx,
    sql`select distinct transaction_id as "transactionId", bill_id as "billId" from ledger_entries where id in (
          select id from ledger_entries where company_id = ${actor.companyId} and booked_on <= ${day}
          union select entry_id from postings where company_id = ${actor.companyId} and soll_on <= ${day})`,
  );
  return {
    transactionIds: rows.flatMap(({ transactionId }) => transactionId ?? []),
    billIds: rows.flatMap(({ billId }) => billId ?? []),
  };
}
