import type { Category, Part } from "@prokura/db";
import { percentOf } from "../paper/rounding";
import { categories } from "./categories";
import { vats } from "./vat";

/** What is delivered as a thing, and is no service. */
export const goodsCategories: readonly Category[] = [
  "goods",
  "smallEquipment",
  "equipment",
  "office",
  "literature",
  "gifts",
  "undeductedGifts",
];

export function takesBusinessShare(category: Category): boolean {
  const { kind } = categories[category];
  return kind === "expense" || kind === "asset";
}

/** Goods that serve the business for less than 10 % give no input tax (§ 15(1) sentence 2 UStG). */
export function isBarelyBusiness({
  category,
  businessShare = 100,
}: Pick<Part, "category" | "businessShare">): boolean {
  return businessShare < 10 && goodsCategories.includes(category);
}

function divide(whole: Part): Part[] {
  const { amount, tax, vat, businessShare } = whole;
  if (businessShare === undefined) return [whole];
  const own = percentOf(amount, businessShare);
  if (own === amount) return [whole];
  if (own === 0) return [{ amount, category: "private", vat: "none" }];
  const business: Part = { ...whole, amount: own };
  const rest: Part = { amount: amount - own, category: "private", vat: "none", restOf: vat };
  if (tax !== undefined) {
    business.tax = percentOf(tax, businessShare);
    rest.tax = tax - business.tax;
  }
  if (isBarelyBusiness(whole) && !vats[vat].owedAs) business.vat = "none";
  return [business, rest];
}

/** As parts are stored and posted: each that has a business share is that share, followed by its private rest. */
export function divided(parts: readonly Part[]): Part[] {
  return undivided(parts).flatMap(divide);
}

/** As a person gives them: each with its whole amount. */
export function undivided(parts: readonly Part[]): Part[] {
  const whole: Part[] = [];
  for (const part of parts) {
    const share = part.restOf && whole.pop();
    if (!share || !part.restOf) whole.push(part);
    else {
      const tax = share.tax === undefined ? {} : { tax: share.tax + (part.tax ?? 0) };
      whole.push({ ...share, ...tax, amount: share.amount + part.amount, vat: part.restOf });
    }
  }
  return whole;
}

/** It stays as long as the category does. */
export function businessShareKept(before: readonly Part[], category: Category): number | undefined {
  return before.find((part) => part.category === category)?.businessShare;
}
