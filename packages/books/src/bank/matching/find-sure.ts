import type { Context } from "@prokura/core";
import { transactions } from "@prokura/db";
import { and, between, count, eq, gte, inArray, or } from "drizzle-orm";
import { categories, undivided } from "../../categories";
import { has, type Lead, leadFinder } from "./leads";
import { linkedWhere } from "./load-linked";
import { daysAround } from "./load-payables";
import type { Linked, Matchable } from "./matchable";
import { agrees, byCircumstance, byName, isLikely, type Pairing } from "./sure";

export interface Findings {
  sure: Pairing[];
  /** For each of the other transactions that has one, its best likely lead. */
  likely: Lead[];
}

/** A person's category gives way to a document that is the same cost or sale, but not if they split it or call it something else. */
export function seeksPayable({ matchedIds, parts, status, reason, rest, movement }: Linked): boolean {
  if (matchedIds.length > 0 || rest === 0 || movement === "fee" || movement === "transfer") return false;
  if (status !== "checked" && reason?.by !== "assistant") return true;
  const [only, another] = new Set(undivided(parts).map(({ category }) => category));
  return !only || (!another && ["income", "expense", "asset"].includes(categories[only].kind));
}

export const seeksReceipt = ({ hasProof, movement }: Linked): boolean => !hasProof && !movement;

/** So that the next transaction of the batch meets the documents as this one leaves them. */
export function useUp({ slots }: Pairing): void {
  for (const { document, recorded, amount, discount = 0 } of slots) {
    if (recorded) document.recorded = document.recorded.filter(({ id }) => id !== recorded.id);
    else Object.assign(document, { open: document.open - amount - discount, paid: document.paid + amount });
  }
}

/** Any transaction that could be taken for the same payment, in whichever batch it came. */
async function rivalsOf(context: Context, pairings: readonly Pairing[]): Promise<Linked[]> {
  if (pairings.length === 0) return [];
  const own = pairings.map(({ transaction }) => transaction);
  const amounts = pairings.flatMap(({ transaction, slots }) => [
    transaction.amount,
    slots[0]?.document.open ?? 0,
  ]);
  const converted = pairings.filter(
    ({ transaction, slots }) => slots[0]?.document.currency !== transaction.currency,
  );
  const isAlike = or(
    inArray(transactions.amount, [...new Set(amounts)]),
    inArray(transactions.partyKey, [...new Set(converted.map(({ transaction }) => transaction.partyKey))]),
  );
  return linkedWhere(context, and(between(transactions.bookedOn, ...daysAround(own, 90, 90)), isAlike));
}

/** From so many sales on, an amount is a price. */
const salesAtOnePrice = 3;

/** That an open invoice has the amount of a shop's usual price does not hold up all its sales. */
async function withoutUsualPrices({ tx, actor }: Context, leads: Lead[]): Promise<Lead[]> {
  const isBare = (lead: Lead): boolean =>
    lead.transaction.movement === "sale" && !has(lead, "number", "party", "iban");
  const sales = leads.filter(isBare).map(({ transaction }) => transaction);
  if (sales.length === 0) return leads;
  const { companyId, amount, movement, bookedOn } = transactions;
  const isAlike = and(
    eq(companyId, actor.companyId),
    eq(movement, "sale"),
    inArray(amount, [...new Set(sales.map((one) => one.amount))]),
    between(bookedOn, ...daysAround(sales, 45, 45)),
  );
  const usual = await tx
    .select({ amount })
    .from(transactions)
    .where(isAlike)
    .groupBy(amount)
    .having(gte(count(), salesAtOnePrice));
  const prices = new Set(usual.map((one) => one.amount));
  return leads.filter((lead) => !isBare(lead) || !prices.has(lead.transaction.amount));
}

/** `seeks` tells the transactions that may still get such a document. The documents are used up on the way. */
export async function findSure(
  context: Context,
  some: readonly Linked[],
  documents: readonly Matchable[],
  seeks: (transaction: Linked) => boolean,
): Promise<Findings> {
  const leadsOf = leadFinder(documents);
  const sure = new Map<string, Pairing>();
  const take = (pairing?: Pairing): void => {
    if (!pairing) return;
    sure.set(pairing.transaction.id, pairing);
    useUp(pairing);
  };
  const isLeft = (one: Linked): boolean => seeks(one) && !sure.has(one.id);
  const hopeful = some.filter(seeks).filter((one) => {
    const leads = leadsOf(one);
    take(byName(leads));
    return leads.length > 0;
  });

  const unnamed = hopeful.filter(isLeft).flatMap((one) => byCircumstance(leadsOf(one)) ?? []);
  const claims = (await rivalsOf(context, unnamed))
    .filter(isLeft)
    .flatMap(leadsOf)
    .filter((lead) => (agrees(lead) && has(lead, "day")) || (lead.fit && has(lead, "number", "receipt")));
  const isContested = ({ transaction, slots }: Pairing): boolean =>
    claims.some((claim) => claim.document === slots[0]?.document && claim.transaction.id !== transaction.id);
  for (const pairing of unnamed.filter((one) => !isContested(one))) take(pairing);

  const likely = hopeful.filter(isLeft).flatMap((one) => leadsOf(one).find(isLikely) ?? []);
  return { sure: [...sure.values()], likely: await withoutUsualPrices(context, likely) };
}
