import { createHash } from "node:crypto";
import type { Context } from "@prokura/core";
import { type Account, type Founding, ledgerEntries } from "@prokura/db";
import { and, eq, isNotNull } from "drizzle-orm";
import { grouped } from "../grouped";
import type { Unbooked } from "../ledger/journal";
import { later } from "../ledger/tax-days";
import { loadCapitalPayments, loadCosts } from "./records";
import { excessOf, postExcess, postPayment, postSubscription, within } from "./rules";

const watched: readonly Account[] = ["shareCapital", "foundingCosts", "private"];

/** Whether the founding's own entries may have to follow these. */
export function bearsOnFounding(entries: readonly Unbooked[]): boolean {
  return entries.some(
    ({ kind, postings }) =>
      kind !== "founding" && kind !== "opening" && postings.some(({ account }) => watched.includes(account)),
  );
}

/** Each entry is a source of its own, so that it is corrected alone, and when only its person changes. */
function sourceOf(...keys: (string | null)[]): string {
  const hex = createHash("sha256").update(JSON.stringify(keys)).digest("hex");
  return hex.replace(/^(.{8})(.{4})(.{4})(.{4})(.{12}).*/, "$1-$2-$3-$4-$5");
}

/** The subscription, what pays it, and what stays with the founders. */
export async function foundingEntries(context: Context, founding: Founding): Promise<Unbooked[]> {
  const { id, notarisedOn, capital, costCap, shareholders } = founding;
  const shared = { kind: "founding", currency: "EUR" } as const;
  const payments = await loadCapitalPayments(context);
  const counted = within(
    payments.map(({ amount }) => amount),
    capital,
  );
  const excess = grouped(excessOf(await loadCosts(context), costCap, shareholders), ({ cost }) => cost);
  return [
    {
      ...shared,
      sourceId: id,
      voucher: "Gründung",
      bookedOn: notarisedOn,
      postings: postSubscription(capital),
    },
    ...payments.map(({ id, voucher, party, bookedOn }, at) => ({
      ...{ ...shared, sourceId: sourceOf("capital", id), voucher, party },
      bookedOn: later(bookedOn, notarisedOn),
      postings: postPayment(counted[at] ?? 0),
    })),
    ...[...excess].flatMap(([cost, shares]) => {
      const posted = postExcess(
        cost,
        shares.map(({ amount }) => amount),
      );
      return shares.map(({ name }, at) => ({
        ...{ ...shared, sourceId: sourceOf("excess", cost.id, name), voucher: cost.voucher, party: name },
        bookedOn: later(cost.bookedOn, notarisedOn),
        postings: posted[at] ?? [],
      }));
    }),
  ];
}

export async function foundingSources({ tx, actor }: Context): Promise<string[]> {
  const rows = await tx
    .selectDistinct({ id: ledgerEntries.sourceId })
    .from(ledgerEntries)
    .where(
      and(
        eq(ledgerEntries.companyId, actor.companyId),
        isNotNull(ledgerEntries.sourceId),
        eq(ledgerEntries.kind, "founding"),
      ),
    );
  return rows.flatMap(({ id }) => id ?? []);
}
