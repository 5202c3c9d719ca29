import type { Cents } from "@prokura/core/pure";

/** From the digits on either side of the decimal mark, rounded half up and never through a fraction. */
export function centsOf(whole: string, fraction = ""): Cents | undefined {
  const digits = fraction.padEnd(3, "0");
  const cents = Number(whole) * 100 + Number(digits.slice(0, 2)) + (digits.charAt(2) >= "5" ? 1 : 0);
  return Number.isSafeInteger(cents) ? cents : undefined;
}

/** Never -0. */
export function signed(cents: Cents, isOut: boolean): Cents {
  return isOut ? 0 - Math.abs(cents) : Math.abs(cents);
}
