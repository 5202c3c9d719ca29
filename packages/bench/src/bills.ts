import type { Sql } from "@prokura/db";
import { sql } from "drizzle-orm";
import type { Figure } from "./figures";
import { type Calls, growthFigures } from "./growth";
import { drawn, endings, oneOf, stems, trades } from "./invented-names";

const [unpaid, billsPerVendor, daysOfHistory] = [150, 50, 3650];

const calls: Calls = {
  "the first page": ["bill.list", {}],
  "what is open": ["bill.list", { status: "open" }],
  "what is overdue": ["bill.list", { status: "overdue" }],
  "a deep page": ["bill.list", { status: "paid", after: "2022-01-01_1" }],
  "one vendor's": ["bill.list", { vendor: "70003" }],
  "one bill": ["bill.get", { bill: "ER-77" }],
  "the vendors": ["vendor.list", {}],
  "search without a hit": ["bill.list", { search: "xylophon" }, "grows"],
};

/** What grows is the history: the latest 150 are unpaid in either, and each vendor has fifty. */
async function seedBills(owner: Sql, companyId: string, count: number): Promise<void> {
  const vendors = count / billsPerVendor;
  const name = sql`${oneOf("stem", stems)} || ${oneOf("ending", endings)} || ' ' || ${oneOf("trade", trades)}`;
  await owner.execute(sql`update companies set legal_form = 'gmbh' where id = ${companyId}`);
  await owner.execute(sql`
    insert into vendors (company_id, number, name, name_key)
    select ${companyId}, 70000 + n, ${name}, lower(${name}) from generate_series(1, ${vendors}::int) n`);
  await owner.execute(sql`
    insert into bills (company_id, number, vendor_id, status, reference, issued_on, due_on, gross, open)
    select ${companyId}, n, vendors.id, case when is_open then 'open' else 'paid' end, 'R-' || n, day, day + 14,
      gross, case when is_open then gross else 0 end
    from generate_series(1, ${count}::int) n
    join vendors on vendors.number = 70001 + n % ${vendors}::int,
    lateral (select n <= ${unpaid}::int as is_open, 500 + ${drawn("gross", 200_000)} as gross,
      current_date - ${drawn("day", daysOfHistory)} % case when n <= ${unpaid}::int then 30 else ${daysOfHistory}::int end as day
    ) drawn`);
  await owner.execute(sql`vacuum (analyze) vendors, bills`);
}

export const billFigures = (): AsyncGenerator<Figure> => growthFigures("bills", seedBills, calls);
