import { downloadDatev } from "@prokura/books";
import type { Sql } from "@prokura/db";
import { sql } from "drizzle-orm";
import { type Figure, figure } from "./figures";
import { installationWith } from "./growth";
import { seedBusiness } from "./invoices-seed";

const [few, many] = [5000, 50_000];
const [entriesPerReceipt, receiptBytes] = [20, 50_000];

/** A year of invented purchases at 19%, of which one in twenty has a receipt. */
async function seedYear(owner: Sql, companyId: string, count: number): Promise<void> {
  await seedBusiness(owner, companyId);
  await owner.execute(
    sql`insert into bank_accounts (company_id, name) values (${companyId}, 'Geschäftskonto')`,
  );
  await owner.execute(sql`
    insert into transactions (company_id, account_id, number, booked_on, amount, party, memo, status)
    select ${companyId}, (select id from bank_accounts), n, date '2026-01-01' + n * 364 / ${count}::int,
      -119 * (1 + n % 997), 'Quendel Bedarf GmbH', 'Rechnung ' || n, 'checked'
    from generate_series(1, ${count}::int) n`);
  await owner.execute(sql`
    insert into ledger_entries (company_id, revision, kind, booked_on, voucher, currency, transaction_id, bank_account_id, party)
    select company_id, 0, 'transaction', booked_on, 'U-' || number, currency, id, account_id, party from transactions`);
  await owner.execute(sql`
    insert into postings (company_id, entry_id, account, amount, original, tax_case, rate, part, soll_on, ist_on)
    select entry.company_id, entry.id, account, amount / 119 * share, amount / 119 * share, tax_case, rate, part, day, day
    from ledger_entries entry join transactions on transactions.id = transaction_id, lateral (values
      (1, 'office', -100, 'purchase', 19, 'net', entry.booked_on), (2, 'inputVat', -19, 'purchase', 19, 'tax', entry.booked_on),
      (3, 'bank', 119, null, null, null, null)) line (place, account, share, tax_case, rate, part, day)
    order by entry.id, place`);
  await owner.execute(sql`
    insert into files (company_id, sha256, content_type, bytes)
    select company_id, number, 'application/pdf', convert_to(repeat('%', ${receiptBytes}::int), 'utf8')
    from transactions where number % ${entriesPerReceipt}::int = 0`);
  await owner.execute(sql`
    insert into receipts (company_id, number, file_id, file_name, reading)
    select company_id, sha256::int, id, 'beleg.pdf', '{}' from files`);
  await owner.execute(sql`
    insert into receipt_links (company_id, transaction_id, receipt_id)
    select company_id, transactions.id, receipts.id from transactions join receipts using (company_id, number)`);
  await owner.execute(sql`vacuum (analyze)`);
}

async function measure(count: number): Promise<{ ms: number; megabytes: number }> {
  const { platform, owner, remove } = await installationWith(seedYear, count);
  try {
    const began = performance.now();
    const { chunks } = await downloadDatev(platform, owner, {
      period: "2026",
      datevAdvisor: 1001,
      datevClient: 1,
    });
    let [heap, pieces] = [0, 0];
    for await (const _ of chunks)
      if (pieces++ % 20 === 0) heap = Math.max(heap, process.memoryUsage().heapUsed);
    return { ms: performance.now() - began, megabytes: heap / 1024 ** 2 };
  } finally {
    await remove();
  }
}

export async function* datevFigures(): AsyncGenerator<Figure> {
  const [small, large] = [await measure(few), await measure(many)];
  const name = `DATEV export, ${many} entries against ${few}`;
  yield figure(`${name}: time`, "ms", large.ms, { baseline: small.ms, target: 1.2 * (many / few) });
  yield figure(`${name}: largest heap`, "MB", large.megabytes, { baseline: small.megabytes, target: 1.5 });
}
