import type { Transaction } from "@prokura/db";
import { cluesOf } from "../core/clues";

/** The name that a rule for transactions like this one goes by: the merchant's, and never a middleman's or a bank's. */
export function rulePartyOf(transaction: Transaction): string | undefined {
  const { who, isAnonymous } = cluesOf(transaction);
  return isAnonymous ? undefined : who.slice(0, 100);
}
