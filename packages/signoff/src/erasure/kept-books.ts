import { dayOf } from "@prokura/core";
import { rowsOf, type Sql } from "@prokura/db";
import { type SQL, sql } from "drizzle-orm";
import { type Book, books } from "./books";
import type { Kept } from "./retention";

/** The rows whose period has not run out, each with `keep_until`. */
function stillKept({ table, day, years }: Book, companyId: string): SQL {
  return sql`from ${sql.identifier(table)} found,
      make_date(extract(year from ${day})::int + ${years}::int, 12, 31) keep_until
    where found.company_id = ${companyId} and keep_until >= ${dayOf(new Date())}::date`;
}

/** One for each title and year. */
export async function booksToKeep(tx: Sql, companyId: string): Promise<Kept[]> {
  const kept = new Map<string, Kept>();
  for (const book of books) {
    const { title, basis, years } = book;
    const periods = await rowsOf<{ until: string }>(
      tx,
      sql`select keep_until::text as until ${stillKept(book, companyId)} group by keep_until order by keep_until`,
    );
    for (const { until } of periods) {
      const reference = String(Number(until.slice(0, 4)) - years);
      const id = `${title.en} ${reference}`;
      kept.set(id, { id, title, reference, until, basis, isBook: true });
    }
  }
  return [...kept.values()];
}

/** Copies them to where the application cannot see them. */
export async function retainBooks(tx: Sql, companyId: string): Promise<void> {
  for (const book of books) {
    const { table, details = sql``, bytes = sql`null` } = book;
    await tx.execute(
      sql`insert into retained_books (company_id, keep_until, source, row, bytes)
          select found.company_id, keep_until, ${table}::text,
            (to_jsonb(found) - 'bytes') || jsonb_build_object(${details}), ${bytes}
          ${stillKept(book, companyId)}`,
    );
  }
}
