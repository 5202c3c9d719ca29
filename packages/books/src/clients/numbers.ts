import { clients, type Sql } from "@prokura/db";
import { desc } from "drizzle-orm";

/** DATEV's range of debtors' accounts. */
export const debtorNumbers = { from: 10_000, to: 69_999 };

/** Within a write, which holds the company's lock. */
export async function lastClientNumber(tx: Sql): Promise<number> {
  const [last] = await tx
    .select({ number: clients.number })
    .from(clients)
    .orderBy(desc(clients.number))
    .limit(1);
  return last?.number ?? debtorNumbers.from;
}
