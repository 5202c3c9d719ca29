import type { Context, Read } from "@prokura/core";
import { rowsOf } from "@prokura/db";
import { type SQL, sql } from "drizzle-orm";
import { grouped } from "../grouped";
import type { Period } from "../periods/period";
import type { Exported } from "./bookings/entry";
import { documentsOfEntries } from "./documents";
import { entriesIn, type Scope } from "./scope";

type Row = Omit<Exported, "documents"> & { id: number };

const entriesAtOnce = 1000;

async function pageOf(context: Context, entries: SQL): Promise<(Row & Exported)[]> {
  // Subqueries, so that each entry looks up its own rows however stale the planner's statistics are.
  const rows = await rowsOf<Row>(
    context.tx,
    sql`select id::float8, kind, booked_on::text as "bookedOn", supplied_on::text as "suppliedOn", voucher,
          bank_account_id as "bankAccountId", partner_vat_id as "partnerVatId", reverses_id is not null as "isReversal",
          coalesce((select number from clients where id = client_id), (select number from vendors where id = vendor_id))
            as "partnerNumber",
          coalesce(party, (select name from clients where id = client_id)) as party,
          (select left(memo, 60) from transactions where id = transaction_id) as memo,
          (select coalesce(json_agg(json_build_object('account', account, 'ownAccountId', own_account_id,
              'amount', amount, 'taxCase', tax_case, 'rate', rate, 'part', part, 'sollOn', soll_on, 'istOn', ist_on)
            order by id), '[]') from postings where entry_id = entry.id) as postings
        from (${entries}) entry order by booked_on, entry.id`,
  );
  const documents = grouped(await documentsOfEntries(context, entries), ({ entryId }) => entryId);
  return rows.map((row) => ({ ...row, documents: documents.get(row.id) ?? [] }));
}

/** By day. Each page is read in a short transaction of its own, so that a slow download holds nobody up. */
export async function* readEntries(read: Read, scope: Scope, period: Period): AsyncGenerator<Exported> {
  let last = { bookedOn: period.from, id: 0 };
  for (;;) {
    const { bookedOn, id } = last;
    const next = sql`${entriesIn({ ...scope, period: { from: bookedOn, to: period.to } })}
      and (booked_on > ${bookedOn} or id > ${id}) order by booked_on, id limit ${sql.raw(String(entriesAtOnce))}`;
    const page = await read((context) => pageOf(context, next));
    yield* page;
    if (page.length < entriesAtOnce) return;
    last = page.at(-1) ?? last;
  }
}
