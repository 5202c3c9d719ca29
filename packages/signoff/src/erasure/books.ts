import type { Text } from "@prokura/core";
import type { retainedBooks } from "@prokura/db";
import { type SQL, sql } from "drizzle-orm";

/** Rows that outlive their company. Its SQL calls such a row `found`. */
export interface Book {
  title: Text;
  basis: string;
  years: number;
  table: (typeof retainedBooks.$inferInsert)["source"];
  /** The period runs from the end of this day's year. A row without one is not kept. */
  day: SQL;
  /** Further keys and values for the copy, of rows that belong to it. */
  details?: SQL;
  bytes?: SQL;
}

const vouchers = { basis: "§ 147 AO", years: 8 };
const receivedOn = sql`(created_at at time zone 'Europe/Berlin')::date`;

const row = (table: string, id: SQL): SQL =>
  sql`(select to_jsonb(one) from ${sql.identifier(table)} one where one.id = ${id})`;
const rowsNamingIt = (table: string, column: string): SQL =>
  sql`array(select to_jsonb(one) from ${sql.identifier(table)} one
            where one.${sql.identifier(column)} = found.id order by one.id)`;
const storedFile: Pick<Book, "details" | "bytes"> = {
  details: sql`'content_type', (select content_type from files where id = found.file_id),
               'sha256', (select sha256 from files where id = found.file_id)`,
  bytes: sql`(select bytes from files where id = found.file_id)`,
};

const issued = {
  title: { de: "Ausgestellte Rechnungen", en: "Issued invoices" },
  basis: "§ 14b UStG",
  years: 8,
};
const received = { ...vouchers, title: { de: "Belege und Eingangsrechnungen", en: "Receipts and bills" } };
const banked = { ...vouchers, title: { de: "Kontoauszüge und Umsätze", en: "Statements and transactions" } };
const ledger = { title: { de: "Buchungen", en: "Ledger entries" }, basis: "§ 147 AO", years: 10 };

export const books: Book[] = [
  { ...issued, table: "invoices", day: sql`found.issued_on` },
  {
    ...issued,
    ...storedFile,
    table: "invoice_files",
    day: sql`(select issued_on from invoices where id = found.invoice_id)`,
  },
  // A date that was misread must not shorten the period.
  { ...received, ...storedFile, table: "receipts", day: sql`greatest(found.issued_on, ${receivedOn})` },
  {
    ...received,
    table: "bills",
    day: sql`case when found.status <> 'draft' then greatest(found.issued_on, ${receivedOn}) end`,
    details: sql`'vendor', ${row("vendors", sql`found.vendor_id`)},
                 'payments', ${rowsNamingIt("bill_payments", "bill_id")}`,
  },
  {
    ...banked,
    table: "import_files",
    day: sql`(select ${receivedOn} from imports where id = found.import_id and status = 'imported')`,
    bytes: sql`found.bytes`,
  },
  {
    ...banked,
    table: "transactions",
    day: sql`found.booked_on`,
    details: sql`'account', ${row("bank_accounts", sql`found.account_id`)},
                 'matches', ${rowsNamingIt("matches", "transaction_id")},
                 'receipts', ${rowsNamingIt("receipt_links", "transaction_id")}`,
  },
  {
    ...ledger,
    table: "ledger_entries",
    day: sql`found.booked_on`,
    details: sql`'postings', ${rowsNamingIt("postings", "entry_id")},
                 'own_accounts', array(select to_jsonb(one) from own_accounts one
                   where one.id in (select own_account_id from postings where entry_id = found.id)),
                 'payment', ${row("payments", sql`found.payment_id`)}`,
  },
  // The register and the opening balance sheet are books themselves (§ 147(1) no. 1 AO), and explain entries.
  {
    ...ledger,
    table: "assets",
    day: sql`coalesce((select max(booked_on) from ledger_entries where company_id = found.company_id and source_id = found.id), ${receivedOn})`,
    details: sql`'purchases', ${rowsNamingIt("asset_purchases", "asset_id")}`,
  },
  { ...ledger, table: "foundings", day: sql`found.notarised_on` },
  { ...ledger, table: "openings", day: sql`found.starts_on` },
  { ...ledger, table: "payrolls", day: sql`found.month` },
];
