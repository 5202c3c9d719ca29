import type { Cents } from "@prokura/core/pure";
import type { Category, Part, Reason, Vat } from "@prokura/db";
import { currentLimits } from "../../../assets/law";
import { categories, purposeIn, vatsFor } from "../../../categories";
import { includedTax } from "../../../ledger/part-shares";
import { scale } from "../../../paper/rounding";

export type Share = Pick<Part, "amount" | "category" | "own" | "vat" | "businessShare">;

export interface Verdict {
  /** They come to the transaction's amount. */
  parts: Share[];
  reason: Reason;
  /** Only a sure verdict is booked without asking. */
  isSure: boolean;
}

export function whole(amount: Cents, category: Category, vat = categories[category].vat ?? "none"): Share[] {
  return [{ amount, category, vat: suitedVat(category, vat) }];
}

function suitedVat(category: Category, vat: Vat): Vat {
  return vatsFor(category).includes(vat) ? vat : "none";
}

/** The same split of another amount, by running totals, so that no cent is lost. */
export function inProportion(parts: readonly Share[], amount: Cents): Share[] {
  const upTo = (count: number): Cents =>
    parts.slice(0, count).reduce((total, part) => total + part.amount, 0);
  const scaled = (count: number): Cents => scale(amount, [upTo(count)], [upTo(parts.length)]);
  return parts
    .map((part, at) => ({
      amount: scaled(at + 1) - scaled(at),
      ...purposeIn(part),
      vat: part.vat,
      ...(part.businessShare && { businessShare: part.businessShare }),
    }))
    .filter((part) => part.amount !== 0);
}

export const isEquipment = (category: Category): boolean =>
  category === "equipment" || category === "smallEquipment";

/** Equipment as its price makes it. */
export function sized(part: Share): Share {
  if (!isEquipment(part.category)) return part;
  const net = Math.abs(part.amount - includedTax(part));
  const category = net > currentLimits.lowValue ? "equipment" : "smallEquipment";
  const { own: _, ...standard } = part;
  return category === part.category ? part : { ...standard, category };
}

export const doubted = (verdict: Verdict): Verdict => ({ ...verdict, isSure: false });

export const categoryOf = (verdict?: { parts: readonly Share[] }): Category | undefined =>
  verdict?.parts[0]?.category;

export function countsInProfit({ parts }: { parts: readonly Share[] }): boolean {
  return parts.some(({ category }) => ["income", "expense"].includes(categories[category].kind));
}
