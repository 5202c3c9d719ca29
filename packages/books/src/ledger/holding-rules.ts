import type { Cents, Day } from "@prokura/core/pure";
import type { NewPosting } from "./open-item";
import { balancedBy, plainPosting, worthOf } from "./part-shares";
import type { Amounts } from "./shares";

/** All that came to an account in another currency on one day, or all that left it. */
export interface Flow extends Amounts {
  day: Day;
}

/**
 * Money in another currency is held at what it was worth on average when it came. What it is worth more or less when it
 * leaves is a gain or a loss, so an account that is emptied has no euros left either. Takes each day's inflow first.
 */
export function realisedLosses(flows: readonly Flow[]): Map<Day, Cents> {
  const losses = new Map<Day, Cents>();
  let held: Amounts = { amount: 0, original: 0 };
  for (const flow of flows) {
    const isAgainst = flow.original * held.original < 0;
    const gone = Math.sign(held.original) * Math.min(Math.abs(held.original), Math.abs(flow.original));
    const loss = isAgainst ? worthOf(gone, held) - worthOf(gone, flow) : 0;
    held = { amount: held.amount + flow.amount - loss, original: held.original + flow.original };
    if (loss !== 0) losses.set(flow.day, (losses.get(flow.day) ?? 0) + loss);
  }
  return losses;
}

export function postLoss(loss: Cents, day: Day, account: "bank" | "cash"): NewPosting[] {
  const exchange = plainPosting(loss > 0 ? "exchangeLosses" : "exchangeGains", { amount: loss, original: 0 });
  return balancedBy(account, [{ ...exchange, cashOn: day }]);
}
