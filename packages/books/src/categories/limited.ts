import type { Cents } from "@prokura/core/pure";
import type { Account } from "@prokura/db";

// Costs that lower the taxed profit only in part, or not at all (§ 4(5) nos. 1 and 2 EStG).

export const deductiblePercentOfMeals = 70;

/** For one person in one year, without the VAT that can be deducted. It is a limit and no allowance. */
export const mostForGifts: Cents = 50_00;

/** Where what is not deducted of a category stands. */
export const undeductedOf: Partial<Record<Account, Account>> = {
  meals: "undeductedMeals",
  gifts: "undeductedGifts",
};
