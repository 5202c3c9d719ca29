import { createHash } from "node:crypto";
import type { Cents, Context, Day } from "@prokura/core";
import { type Account, type Founding, ledgerEntries } from "@prokura/db";
import { and, eq, isNotNull } from "drizzle-orm";
import { grouped } from "../grouped";
import type { Unbooked } from "../ledger/journal";
import { later } from "../ledger/tax-days";
import { loadOpening } from "../opening/load";
import { loadCapitalPayments, loadCosts } from "./records";
import { type CapitalPayment, excessOf, postExcess, postPayment, postSubscription, within } from "./rules";

const shared = { kind: "founding", currency: "EUR" } as const;

/** Whether the founding's own entries may have to follow these. */
export function bearsOnFounding(entries: readonly Unbooked[], founding?: Founding): boolean {
  const watched: Account[] = founding ? ["shareCapital", "foundingCosts", "private"] : ["shareCapital"];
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

function paymentEntries(payments: readonly CapitalPayment[], owed: Cents, from: Day): Unbooked[] {
  const counted = within(
    payments.map(({ amount }) => amount),
    owed,
  );
  return payments.map(({ id, voucher, party, bookedOn }, at) => ({
    ...{ ...shared, sourceId: sourceOf("capital", id), voucher, party },
    bookedOn: later(bookedOn, from),
    postings: postPayment(counted[at] ?? 0),
  }));
}

/** A company that moved in has no deed here. Its payments lower what its opening balances say was owed. */
export async function paymentsSinceOpening(context: Context): Promise<Unbooked[]> {
  const opening = await loadOpening(context);
  const owed = opening?.balances.capitalOwed;
  if (!opening || !owed) return [];
  const { startsOn } = opening;
  const payments = (await loadCapitalPayments(context)).filter(({ bookedOn }) => bookedOn >= startsOn);
  return paymentEntries(payments, owed, startsOn);
}

/** The subscription, what pays it, and what stays with the founders. */
export async function foundingEntries(context: Context, founding: Founding): Promise<Unbooked[]> {
  const { id, notarisedOn, capital, costCap, shareholders } = founding;
  const excess = grouped(excessOf(await loadCosts(context), costCap, shareholders), ({ cost }) => cost);
  return [
    {
      ...shared,
      sourceId: id,
      voucher: "Gründung",
      bookedOn: notarisedOn,
      postings: postSubscription(capital),
    },
    ...paymentEntries(await loadCapitalPayments(context), capital, notarisedOn),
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
