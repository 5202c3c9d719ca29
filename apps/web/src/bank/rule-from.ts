import { purposeKey, undivided } from "@prokura/books/categories";
import type { Call } from "@/invoice/action/use-call";
import type { ReviewRow } from "./row";

/** The rule that books others as this one is. Undefined unless it has a party and just one category. */
export function ruleFrom({ party, amount, parts, pays }: ReviewRow): Call | undefined {
  const [part, another] = undivided(parts);
  if (!party || !part || another || pays.length > 0) return undefined;
  const input = {
    party,
    direction: amount < 0 ? "out" : "in",
    category: purposeKey(part),
    vat: part.vat,
    businessShare: part.businessShare,
  };
  return { action: "rule.create", input, asks: [], isGated: true };
}
