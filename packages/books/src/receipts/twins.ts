import type { Context } from "@prokura/core";
import { type Receipt, receipts } from "@prokura/db";
import { type SQL, sql } from "drizzle-orm";

// Twins are the same invoice in two files, such as its XML and a scan.

const bare = (column: string): SQL => sql.raw(`regexp_replace(lower(${column}), '[^a-z0-9]', '', 'g')`);

/** One name may be the other cut short, as "Acme" is of "Acme GmbH". */
const twinsOfRow = sql`select twin.id from receipts twin
  where twin.company_id = receipts.company_id and twin.gross = receipts.gross and twin.id <> receipts.id
    and ${bare("twin.reference")} = nullif(${bare("receipts.reference")}, '')
    and (starts_with(${bare("twin.merchant")}, ${bare("receipts.merchant")})
      or starts_with(${bare("receipts.merchant")}, ${bare("twin.merchant")}))`;

/** Of a row of `receipts`: an earlier receipt is its twin. */
export const hasTwin = sql<boolean>`exists (${twinsOfRow} and twin.number < receipts.number)`;

export function twinsOf({ tx }: Context, id: string): Promise<Pick<Receipt, "id" | "number">[]> {
  return tx
    .select({ id: receipts.id, number: receipts.number })
    .from(receipts)
    .where(
      sql`${receipts.id} in (select found.id from receipts, lateral (${twinsOfRow}) found where receipts.id = ${id})`,
    )
    .orderBy(receipts.number)
    .limit(5);
}
