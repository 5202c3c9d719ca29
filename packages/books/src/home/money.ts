import type { Cents, Context, Day } from "@prokura/core";
import { paymentSums } from "@prokura/db";
import { and, between, eq } from "drizzle-orm";
import { monthStart } from "../paper";

/** In euros, by the day of payment. */
export interface MonthOfMoney {
  month: Day;
  received: Cents;
  /** To clients. Nothing else that is spent is recorded yet. */
  refunded: Cents;
}

/** The last twelve months, the current one last. */
export async function moneyByMonth({ tx, actor }: Context, today: Day): Promise<MonthOfMoney[]> {
  const { companyId, month, received, refunded } = paymentSums;
  const kept = await tx
    .select({ month, received, refunded })
    .from(paymentSums)
    .where(and(eq(companyId, actor.companyId), between(month, monthStart(today, -11), today)));
  return Array.from({ length: 12 }, (_, index) => monthStart(today, index - 11)).map(
    (month) => kept.find((one) => one.month === month) ?? { month, received: 0, refunded: 0 },
  );
}
