import { type Change, clients, type Sql } from "@prokura/db";
import { desc, inArray } from "drizzle-orm";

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

/** A deleted client's number is free again. If another has it by now, they come back under a new one. */
export async function withFreeNumbers(tx: Sql, changes: Change[]): Promise<Change[]> {
  const deleted = ({ path, before }: Change): { number: number } | null =>
    path.length === 0 ? (before as { number: number } | null) : null;
  const wanted = changes.flatMap((change) => deleted(change)?.number ?? []);
  const holders = await tx
    .select({ number: clients.number, id: clients.id })
    .from(clients)
    .where(inArray(clients.number, wanted));
  const holderOf = new Map(holders.map(({ number, id }) => [number, id]));
  let last = Math.max(await lastClientNumber(tx), ...wanted);
  return changes.map((change) => {
    const row = deleted(change);
    const holder = row && holderOf.get(row.number);
    return holder && holder !== change.rowId ? { ...change, before: { ...row, number: ++last } } : change;
  });
}
