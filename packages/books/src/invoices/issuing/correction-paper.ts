import type { Day } from "@prokura/core";
import type { Paper } from "@prokura/db";
import { negatedAmounts } from "../../paper/negated";

type Correction = Pick<Paper, "kind" | "lines" | "discount" | "deposits" | "totals" | "intro">;

/** Parties, tax, currency and supply stay those of the original, which it names (§ 31(5) UStDV). */
export function correctionOf(original: Paper, today: Day, correction: Correction): Paper {
  const { number = "", issuedOn } = original;
  const { dueOn, paymentDays, cashDiscountDays, cashDiscountPercent, closing, intro, discount, ...kept } =
    original;
  return { ...kept, ...correction, number: undefined, issuedOn: today, corrects: { number, issuedOn } };
}

/** Type 384: negative quantities, never negative prices. */
export function cancellationOf(original: Paper, today: Day, reason?: string): Paper {
  const { discount } = original;
  return correctionOf(original, today, {
    kind: "cancellation",
    ...negatedAmounts(original),
    discount,
    intro: reason,
  });
}
