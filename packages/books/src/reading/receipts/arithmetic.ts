import type { Cents } from "@prokura/core/pure";
import type { ReadRate } from "@prokura/db";

/** Whether the tax is that rate of the net, give or take rounding. */
export function bearsItsTax({ rate, net, tax }: ReadRate, leeway: Cents = 1): boolean {
  return Math.abs(tax - (net * rate) / 100) < leeway + 0.5;
}
