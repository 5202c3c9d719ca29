import { dayOf } from "@prokura/core";
import { rowsOf, type Sql } from "@prokura/db";
import { type SQL, sql } from "drizzle-orm";
import type { Kept } from "./retention";

const invoices = {
  title: { de: "Ausgestellte Rechnungen", en: "Issued invoices" },
  basis: "§ 14b UStG",
  years: 8,
  table: "invoices",
  day: "issued_on",
};
const entries = {
  title: { de: "Buchungen", en: "Ledger entries" },
  basis: "§ 147 AO",
  years: 10,
  table: "ledger_entries",
  day: "booked_on",
};

/** The rows whose period has not run out, each with `keep_until`. A draft has no day, and is not among them. */
function stillKept({ table, day, years }: typeof invoices, companyId: string): SQL {
  return sql`(select found, keep_until from ${sql.identifier(table)} found,
      make_date(extract(year from ${sql.identifier(day)})::int + ${years}::int, 12, 31) keep_until
    where company_id = ${companyId} and keep_until >= ${dayOf(new Date())}::date) kept`;
}

/** One for each book and year. */
export async function booksToKeep(tx: Sql, companyId: string): Promise<Kept[]> {
  const kept: Kept[] = [];
  for (const book of [invoices, entries]) {
    const { title, basis, years, table } = book;
    const periods = await rowsOf<{ until: string }>(
      tx,
      sql`select keep_until::text as until from ${stillKept(book, companyId)} group by keep_until order by keep_until`,
    );
    for (const { until } of periods) {
      const reference = String(Number(until.slice(0, 4)) - years);
      kept.push({ id: `${table}-${reference}`, title, reference, until, basis, isBook: true });
    }
  }
  return kept;
}

/** Copies them to where the application cannot see them. */
export async function retainBooks(tx: Sql, companyId: string): Promise<void> {
  await tx.execute(
    sql`insert into retained_books (company_id, keep_until, source, row, bytes)
        select (found).company_id, keep_until, 'invoices', to_jsonb(found), null::bytea
        from ${stillKept(invoices, companyId)}
        union all
        select listed.company_id, keep_until, 'invoice_files',
          to_jsonb(listed) || jsonb_build_object('content_type', content_type, 'sha256', sha256), bytes
        from ${stillKept(invoices, companyId)}
        join invoice_files listed on invoice_id = (found).id join files on files.id = file_id
        union all
        select (found).company_id, keep_until, 'ledger_entries', to_jsonb(found) || jsonb_build_object(
          'postings', array(select to_jsonb(postings) from postings where entry_id = (found).id order by id),
          'payment', (select to_jsonb(payments) from payments where id = (found).payment_id)), null
        from ${stillKept(entries, companyId)}`,
  );
}
