import { monthStart } from "@prokura/books/paper";
import { type Day, dayOf } from "@prokura/core";
import { bankAccounts, companies, rowsOf, type Sql, taxSettings } from "@prokura/db";
import { eq, sql } from "drizzle-orm";
import { drawn, endings, oneOf, stems } from "./invented-names";
import { seedBusiness } from "./invoices-seed";

const months = 36;

/** The first day of the month that lies so many before this one. */
export const monthAgo = (count: number): Day => monthStart(dayOf(new Date()), -count);

/** One month has the same transactions in books of any size. The others share the rest evenly. */
export const fixedMonth = { ago: 18, transactions: 500 };

/** Building an index once is many times quicker than keeping it up row by row. The triggers that keep sums still run. */
async function withoutIndexes(owner: Sql, fill: () => Promise<void>): Promise<void> {
  const tables = sql`('transactions'::regclass, 'ledger_entries'::regclass, 'postings'::regclass)`;
  const steps = await rowsOf<{ drop: string; restore: string }>(
    owner,
    sql`select 'drop index ' || indexrelid::regclass as drop, pg_get_indexdef(indexrelid) as restore
        from pg_index where indrelid in ${tables} and not indisunique
        union all
        select format('alter table %s drop constraint %I', conrelid::regclass, conname),
          format('alter table %s add constraint %I %s not valid', conrelid::regclass, conname, pg_get_constraintdef(oid))
        from pg_constraint where conrelid in ${tables} and contype = 'f'`,
  );
  for (const { drop } of steps) await owner.execute(sql.raw(drop));
  await fill();
  for (const { restore } of steps) await owner.execute(sql.raw(restore));
}

/** A GmbH that files monthly, with invented transactions of the last three years, all in the ledger at 19%. */
export async function seedLedger(owner: Sql, companyId: string, count: number): Promise<void> {
  await seedBusiness(owner, companyId);
  await owner
    .update(companies)
    .set({ name: "Lindner GmbH", legalForm: "gmbh" })
    .where(eq(companies.id, companyId));
  await owner
    .insert(taxSettings)
    .values({ companyId, vatTerms: { 2000: { method: "soll", frequency: "monthly" } } });
  const accountId = crypto.randomUUID();
  await owner.insert(bankAccounts).values({ id: accountId, companyId, name: "Geschäftskonto" });
  const fixed = fixedMonth.transactions;

  await withoutIndexes(owner, async () => {
    await owner.execute(sql`
      insert into transactions (id, company_id, account_id, number, booked_on, amount, party, party_key, status, parts, without_receipt)
      select lpad(to_hex(n), 32, '0')::uuid, ${companyId}::uuid, ${accountId}::uuid, n,
        (${monthAgo(0)}::date - make_interval(months => ago))::date + n % 28, amount, party, lower(party), 'checked',
        jsonb_build_array(jsonb_build_object('amount', amount, 'category', category, 'vat', 'vat19')), 'Auf Papier'
      from generate_series(1, ${count}::int) n,
        lateral (select ${months}::int - ((n - 1::bigint - ${fixed}::int) * ${months - 1}::int / ${count - fixed}::int)::int as spread,
          ${oneOf("category", "sales sales software office goods advertising phone")} as category,
          ${oneOf("stem", stems)} || ${oneOf("ending", endings)} as party offset 0) chance,
        lateral (select 119 * (1 + ${drawn("amount", 2000)}) * case category when 'sales' then 3 else -1 end as amount,
          case when n <= ${fixed}::int then ${fixedMonth.ago}::int else spread - (spread <= ${fixedMonth.ago}::int)::int end as ago
          offset 0) placed`);
    await owner.execute(sql`
      insert into ledger_entries (id, company_id, revision, kind, booked_on, voucher, currency, transaction_id, bank_account_id, party)
      overriding system value
      select number, company_id, 0, 'transaction', booked_on, 'U-' || number, currency, id, account_id, party from transactions`);
    await owner.execute(sql`
      insert into postings (company_id, entry_id, account, amount, original, tax_case, rate, part, soll_on, ist_on, cash_on)
      select company_id, number, account, share, share, tax_case, rate, part, day, day, day
      from transactions,
        lateral (select case when amount > 0 then 'domestic' else 'purchase' end as taxed, amount / 119 as percent) whole,
        lateral (values
          (parts -> 0 ->> 'category', -100 * percent, taxed, 19, 'net', booked_on),
          (case when amount > 0 then 'outputVat' else 'inputVat' end, -19 * percent, taxed, 19, 'tax', booked_on),
          ('bank', amount, null, null, null, null)) posted (account, share, tax_case, rate, part, day)`);
  });
  // So that a suite can go on booking.
  await owner.execute(sql`select setval(pg_get_serial_sequence('ledger_entries', 'id'), ${count}::int)`);
  await owner.execute(
    sql`insert into counters (company_id, name, last) values (${companyId}, 'transaction', ${count})`,
  );
  await owner.execute(sql`analyze transactions, transaction_sums, ledger_entries, postings, ledger_sums`);
}
