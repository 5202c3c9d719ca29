import type { Cents, Day } from "@prokura/core/pure";
import type { Bill } from "@prokura/db";
import { percentOf } from "../paper";

export type Discounted = Pick<Bill, "gross" | "open" | "cashDiscountUntil" | "cashDiscountPercent">;

/** What may be kept back by whoever pays all that is open on `day`. */
export function cashDiscountOn(bill: Discounted, day: Day): Cents {
  const { open, cashDiscountUntil, cashDiscountPercent } = bill;
  if (open <= 0 || !cashDiscountUntil || !cashDiscountPercent || day > cashDiscountUntil) return 0;
  return percentOf(open, cashDiscountPercent);
}
