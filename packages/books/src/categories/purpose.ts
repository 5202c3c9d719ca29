import { type Text, verbatim } from "@prokura/core/pure";
import type { Category, Part } from "@prokura/db";
import { categories } from "./categories";

/** What money was for: a category, or one of the company's own accounts with the category that it counts as. */
export type Purpose = Pick<Part, "category" | "own">;

/** An own account as it is offered, with its number in the company's chart. */
export type OwnPurpose = Required<Purpose> & { number: number };

/** Nothing else of a part or a rule. */
export function purposeIn({ category, own }: { category: Category; own?: Part["own"] | null }): Purpose {
  return own ? { category, own } : { category };
}

/** How an action's `category` names it. */
export function purposeKey({ category, own }: Purpose): string {
  return own?.id ?? category;
}

export function purposeTitle({ category, own, number }: Purpose & { number?: number }): Text {
  if (!own) return categories[category].title;
  return verbatim(number ? `${own.name} (${number})` : own.name);
}
