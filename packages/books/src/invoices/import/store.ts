import { type Context, refuseAsNotFound } from "@prokura/core";
import { clients, invoiceFiles, invoiceImports, invoiceSources, invoices, payments } from "@prokura/db";
import { storeFile } from "@prokura/services";
import { eq, sql } from "drizzle-orm";
import { matchImported } from "../../bank/matching/match-imported";
import { bookAll } from "../../ledger/journal";
import { rebalanceAll } from "../payments/balance";
import { type Issued, loadClaims } from "../payments/claim";
import type { ImportPlan, Planned } from "./plan";

const rowsAtOnce = 500;

export async function inChunks<Row>(
  rows: readonly Row[],
  work: (some: Row[]) => Promise<unknown>,
): Promise<void> {
  for (let from = 0; from < rows.length; from += rowsAtOnce) await work(rows.slice(from, from + rowsAtOnce));
}

/** Meanwhile the trail records no invoice and no payment: it has their import. */
export async function asImport({ tx, revision }: Context, work: () => Promise<void>): Promise<void> {
  await tx.execute(sql`select set_config('prokura.importing', ${String(revision)}, true)`);
  await work();
  await tx.execute(sql`select set_config('prokura.importing', '', true)`);
}

export type Added = Planned & Required<Pick<Planned, "buyer" | "document">>;

export function addedIn({ planned }: ImportPlan): Added[] {
  return planned.filter((one): one is Added => one.verdict.kind === "new");
}

export function rangeOf(added: readonly Added[]): string {
  const sorted = added
    .map(({ document }) => document)
    .sort(
      (one, other) =>
        one.issuedOn.localeCompare(other.issuedOn) || (one.sequence ?? 0) - (other.sequence ?? 0),
    );
  return [...new Set([sorted[0]?.number, sorted.at(-1)?.number])].join(" … ");
}

async function keepOriginal(
  { tx, actor: { companyId } }: Context,
  invoiceId: string,
  sourceId: string,
): Promise<void> {
  const [source] = await tx.select().from(invoiceSources).where(eq(invoiceSources.id, sourceId));
  if (!source?.bytes || !source.contentType) refuseAsNotFound();
  const fileId = await storeFile(tx, { companyId, contentType: source.contentType, bytes: source.bytes });
  await tx.insert(invoiceFiles).values({ companyId, invoiceId, format: "original", fileId });
}

/** Returns how many bank transactions turned out to be their payments. */
export async function storeImport(context: Context, plan: ImportPlan): Promise<{ matched: number }> {
  const { tx, actor } = context;
  const [{ companyId }, added, importId] = [actor, addedIn(plan), crypto.randomUUID()];
  await tx
    .insert(invoiceImports)
    .values({ id: importId, companyId, numbers: rangeOf(added), count: added.length });

  const newClients = plan.buyers.newAmong(added.map(({ buyer }) => buyer.account));
  await inChunks(newClients, (some) => tx.insert(clients).values(some.map((one) => ({ ...one, companyId }))));
  const numberOf = new Map(newClients.map(({ id, number }) => [id, number]));
  const rowOf = ({ paper, ...row }: Issued): Issued => {
    const buyer = { ...paper.buyer, number: paper.buyer.number ?? numberOf.get(row.clientId) };
    return { ...row, importId, paper: { ...paper, buyer } };
  };

  await asImport(context, () =>
    inChunks(plan.bookings, async (some) => {
      await inChunks(
        some.flatMap(({ documents }) => documents.map(rowOf)),
        (rows) => tx.insert(invoices).values(rows),
      );
      await inChunks(
        some.flatMap((one) => one.payments),
        (rows) => tx.insert(payments).values(rows.map((row) => ({ ...row, companyId }))),
      );
      await bookAll(
        context,
        some.flatMap(({ entries }) => entries),
      );
      await rebalanceAll(
        context,
        await loadClaims(
          context,
          some.map(({ invoice }) => invoice.id),
        ),
      );
    }),
  );
  for (const { candidate, document } of added)
    if (candidate.originalId) await keepOriginal(context, document.id, candidate.originalId);
  return {
    matched: await matchImported(
      context,
      plan.bookings.map(({ invoice }) => invoice),
    ),
  };
}
