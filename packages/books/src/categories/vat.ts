import type { Text } from "@prokura/core/pure";
import type { Category, Part, PurchaseCase, Vat, VatRate } from "@prokura/db";
import { categories } from "./categories";

export interface VatFacts {
  title: Text;
  rate: VatRate;
  /** Set where the price is net, and the buyer owes the tax. */
  owedAs?: PurchaseCase;
}

export const vats: Record<Vat, VatFacts> = {
  vat19: { title: { de: "19 % enthalten", en: "19% included" }, rate: 19 },
  vat7: { title: { de: "7 % enthalten", en: "7% included" }, rate: 7 },
  none: { title: { de: "Keine deutsche Umsatzsteuer", en: "No German VAT" }, rate: 0 },
  euService: {
    title: { de: "Leistung aus der EU (Reverse Charge)", en: "Service from the EU (reverse charge)" },
    rate: 19,
    owedAs: "boughtEuService",
  },
  foreignService: {
    title: {
      de: "Leistung aus einem Drittland (Reverse Charge)",
      en: "Service from outside the EU (reverse charge)",
    },
    rate: 19,
    owedAs: "boughtForeignService",
  },
  euGoods19: {
    title: { de: "Ware aus der EU, 19 %", en: "Goods from the EU, 19%" },
    rate: 19,
    owedAs: "boughtEuGoods",
  },
  euGoods7: {
    title: { de: "Ware aus der EU, 7 %", en: "Goods from the EU, 7%" },
    rate: 7,
    owedAs: "boughtEuGoods",
  },
};

export function vatsFor(category: Category): Vat[] {
  const { vat, kind } = categories[category];
  if (!vat) return ["none"];
  return kind === "income" ? ["vat19", "vat7", "none"] : (Object.keys(vats) as Vat[]);
}

/** What a new category keeps of the VAT before it. Who owes the tax depends on the seller, so reverse charge stays. */
export function vatKept(before: readonly Part[], category: Category): Vat | undefined {
  const [only, another] = before;
  if (!only || another || !vatsFor(category).includes(only.vat)) return undefined;
  const staysOwed = vats[only.vat].owedAs && categories[category].vat !== "none";
  return only.category === category || staysOwed ? only.vat : undefined;
}
