import { type Context, sum } from "@prokura/core";
import { type Deposit, type Invoice, invoices } from "@prokura/db";
import { and, eq, inArray, notInArray, type SQL, sql } from "drizzle-orm";

type Final = Pick<Invoice, "clientId"> & Partial<Pick<Invoice, "id">>;

/** The client's issued deposit invoices that stand, and that no other issued final invoice deducts. */
export async function deductible(
  { tx }: Context,
  { id, clientId }: Final,
  among?: string[],
): Promise<Invoice[]> {
  const standing = (kind: Invoice["kind"]): SQL | undefined =>
    and(
      eq(invoices.clientId, clientId),
      eq(invoices.kind, kind),
      notInArray(invoices.status, ["draft", "cancelled"]),
    );
  const finals = await tx
    .select({ id: invoices.id, depositIds: invoices.depositIds })
    .from(invoices)
    .where(standing("final"));
  const taken = new Set(finals.flatMap((final) => (final.id === id ? [] : final.depositIds)));
  const deposits = await tx
    .select()
    .from(invoices)
    .where(and(standing("deposit"), among && inArray(invoices.id, among)))
    .orderBy(invoices.issuedOn, invoices.number);
  return deposits.filter((deposit) => !taken.has(deposit.id));
}

/** As a final invoice deducts them: each less what has been credited on it. */
export async function asDeducted({ tx }: Context, deposits: Invoice[]): Promise<Deposit[]> {
  if (deposits.length === 0) return [];
  const credits = await tx
    .select()
    .from(invoices)
    .where(
      and(
        inArray(
          invoices.correctsId,
          deposits.map(({ id }) => id),
        ),
        sql`status not in ('draft', 'cancelled')`,
      ),
    );
  return deposits.flatMap(({ id, paper }) => {
    if (!paper?.number) return [];
    const papers = [
      paper,
      ...credits.filter(({ correctsId }) => correctsId === id).map((credit) => credit.paper),
    ];
    const amounts = papers.flatMap((one) => one?.totals.rates ?? []);
    const rates = paper.totals.rates.map(({ rate }) => {
      const atRate = amounts.filter((one) => one.rate === rate);
      return { rate, net: sum(atRate.map(({ net }) => net)), tax: sum(atRate.map(({ tax }) => tax)) };
    });
    return [{ number: paper.number, issuedOn: paper.issuedOn, rates }];
  });
}
