import type { Cents, Context, Day } from "@prokura/core";
import { rowsOf } from "@prokura/db";
import { sql } from "drizzle-orm";
import { monthStart } from "../paper";

/** In euros, by the day of payment. */
export interface MonthOfMoney {
  month: Day;
  received: Cents;
  spent: Cents;
}

/**
 * The last twelve months, the current one last. A transaction counts with its booked parts only, since what is matched
 * is counted as the payment of its invoice or bill.
 */
export async function moneyByMonth(
  { tx, actor: { companyId } }: Context,
  today: Day,
): Promise<MonthOfMoney[]> {
  const first = monthStart(today, -11);
  const kept = await rowsOf<MonthOfMoney>(
    tx,
    sql`select month::text, sum(received)::float8 as received, sum(spent)::float8 as spent from (
          select month, received, refunded as spent from payment_sums where company_id = ${companyId} and month >= ${first}
          union all
          select date_trunc('month', paid_on::timestamp)::date, greatest(-euros, 0), greatest(euros, 0)
          from bill_payments where company_id = ${companyId} and paid_on >= ${first}
          union all
          select starts_on, case when is_out then 0 else euros end, case when is_out then -euros else 0 end
          from transaction_sums where company_id = ${companyId} and span = 'month' and starts_on >= ${first}
            and category not in ('', 'transfer') and status in ('booked', 'checked')
        ) flows group by month`,
  );
  return Array.from({ length: 12 }, (_, index) => monthStart(today, index - 11)).map(
    (month) => kept.find((one) => one.month === month) ?? { month, received: 0, spent: 0 },
  );
}
