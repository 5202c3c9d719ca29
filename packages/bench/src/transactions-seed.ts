import { bankAccounts, counters, type Sql } from "@prokura/db";
import { sql } from "drizzle-orm";
import { drawn, endings, oneOf, stems, trades } from "./invented-names";
import { seedBusiness } from "./invoices-seed";

const days = 3 * 365;

/** The latest are in this month and wait for review, so that its page is full in a company of any size. */
const underReview = 120;

/** Invented transactions of three years, of which one in fifty lacks its receipt. They are not in the ledger. */
export async function seedTransactions(owner: Sql, companyId: string, count: number): Promise<void> {
  await seedBusiness(owner, companyId);
  await owner.insert(bankAccounts).values({ companyId, name: "Geschäftskonto" });
  await owner.insert(counters).values({ companyId, name: "transaction", last: count });
  await owner.execute(sql`
    insert into transactions (company_id, account_id, number, booked_on, amount, party, party_key, memo, status, parts, reason, without_receipt)
    select ${companyId}::uuid, (select id from bank_accounts where company_id = ${companyId}), n,
      date_trunc('month', current_date)::date - case when is_recent then 0 else 1 + ((${count}::bigint - n) * ${days}::int / ${count}::int)::int end,
      amount, party, lower(party), 'Rechnung ' || (10000 + ${drawn("memo", 90_000)}) || ' vielen Dank',
      case when is_recent then 'suggested' else 'checked' end,
      jsonb_build_array(jsonb_build_object('amount', amount, 'category', category, 'vat', 'vat19')),
      case when is_recent then '{"by": "model"}' else '{"by": "person"}' end::jsonb,
      case when n % 50 > 0 and not is_recent then 'Auf Papier' end
    from generate_series(1, ${count}::int) n,
      lateral (select n > ${count - underReview}::int as is_recent,
        ${oneOf("category", "sales software office goods advertising phone")} as category,
        concat_ws(' ', ${oneOf("stem", stems)} || ${oneOf("ending", endings)}, ${oneOf("trade", trades)}) as party offset 0) chance,
      lateral (select (100 + ${drawn("amount", 200_000)}) * case category when 'sales' then 1 else -1 end as amount) signed`);
  await owner.execute(sql`vacuum (analyze) transactions, transaction_sums, missing_receipts`);
}
