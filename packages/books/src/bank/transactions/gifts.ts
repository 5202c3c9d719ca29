import { formatEuros, sum, type Text } from "@prokura/core/pure";
import type { Part } from "@prokura/db";
import { categories, mostForGifts } from "../../categories";
import { includedTax } from "../../ledger/part-shares";

/** Whether these deduct more for gifts than one person may get. A payment does not say how many there were. */
export function exceedsGiftLimit(parts: readonly Part[]): boolean {
  const costs = parts
    .filter(({ category }) => category === "gifts")
    .map((part) => part.amount - (part.smallBusiness ? 0 : includedTax(part)));
  return Math.abs(sum(costs)) > mostForGifts;
}

export function giftWarnings(record: string, parts: readonly Part[]): Text[] {
  if (!exceedsGiftLimit(parts)) return [];
  const [limit, { de, en }] = [formatEuros(mostForGifts), categories.undeductedGifts.title];
  return [
    {
      de: `${record} zählt als Geschenke an mehrere, von denen niemand mehr als ${limit} im Jahr bekommt. Sonst wählen Sie „${de}“: Dann entfallen Abzug und Vorsteuer.`,
      en: `${record} counts as gifts to several people, none of whom gets more than ${limit} a year. Otherwise choose “${en}”, which loses both the deduction and the input tax.`,
    },
  ];
}
