import type { Context } from "@prokura/core";
import { type SQL, sql } from "drizzle-orm";
import { hasTwin } from "../../receipts/twins";
import { partyKeyOf } from "../transactions/party-key";
import { asJson, daysAround } from "./load-payables";
import type { Linked, Matchable } from "./matchable";

type Stored = Pick<
  Matchable,
  "id" | "number" | "references" | "party" | "iban" | "issuedOn" | "dueOn" | "currency" | "gross" | "tip"
> & { isTransfer: boolean | null };

async function receiptsWhere(context: Context, where: SQL): Promise<Matchable[]> {
  const rows = await asJson<Stored>(
    context,
    sql`select id, 'B-' || number as number, array_remove(array[reference], null) as "references",
        coalesce(merchant, '') as party, reading #> '{payment, iban}' as iban, issued_on as "issuedOn",
        reading -> 'dueOn' as "dueOn", coalesce(currency, 'EUR') as currency, coalesce(-gross, 0) as gross,
        coalesce(-(reading ->> 'tip')::bigint, 0) as tip, reading #>> '{payment, means}' = 'transfer' as "isTransfer"
      from receipts where company_id = ${context.actor.companyId} and ${where} order by receipts.number`,
  );
  return rows.map(({ isTransfer, ...row }) => ({
    ...row,
    kind: "receipt",
    partyKey: partyKeyOf(row.party),
    rate: null,
    open: row.gross,
    paid: 0,
    recorded: [],
    discount: null,
    isCollected: !isTransfer && !row.dueOn,
    isWrittenOff: false,
    needsPerson: false,
    receiptId: null,
  }));
}

export function loadReceipt(context: Context, id: string): Promise<Matchable[]> {
  return receiptsWhere(context, sql`id = ${id}`);
}

/** Those that belong to nothing yet. One that has become a bill is matched as that bill. */
export function receiptsAround(context: Context, some: readonly Linked[]): Promise<Matchable[]> {
  const [from, until] = daysAround(some, 120, 30);
  return receiptsWhere(
    context,
    sql`(issued_on is null or issued_on between ${from} and ${until}) and not ${hasTwin}
      and not exists (select from receipt_links where receipt_id = receipts.id)
      and not exists (select from bills where receipt_id = receipts.id)`,
  );
}
