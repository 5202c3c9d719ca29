import { type Cents, sum } from "@prokura/core/pure";
import type { Category, Part, ReadRate, Vat, Vendor } from "@prokura/db";
import { vatOfPayee } from "../bank/categorising/core/by-founding";
import { categories, goodsCategories } from "../categories";
import { regionOf } from "../paper";

type Seller = { country: string; vatId?: Vendor["vatId"]; name?: string };

/** Taxed where they are supplied (§ 3a(3), § 3b UStG), so never by the buyer. */
const suppliedOnTheSpot: Category[] = ["fares", "lodging", "meals", "vehicle", "utilities"];

/** What a bill of this category from this vendor bears as a rule. */
export function usualVat(category: Category, { country, vatId, name = "" }: Seller): Vat {
  const vat = vatOfPayee(category, name) ?? categories[category].vat ?? "none";
  const isGoods = goodsCategories.includes(category);
  const region = regionOf({ country, vatId: vatId ?? undefined }, isGoods ? "goods" : "services");
  if (region === "germany" || vat === "none") return vat;
  if (suppliedOnTheSpot.includes(category)) return "none";
  // Goods from further away bear import VAT, which customs charge.
  if (isGoods) return region === "world" ? "none" : vat === "vat7" ? "euGoods7" : "euGoods19";
  return region === "eu" ? "euService" : "foreignService";
}

function partOfRate({ rate, net, tax, code }: ReadRate, category: Category, seller: Seller): Part {
  const part = { amount: net + tax, category };
  const isGerman = seller.vatId ? seller.vatId.startsWith("DE") : seller.country === "DE";
  if (!categories[category].vat) return { ...part, vat: "none" };
  if (tax !== 0) {
    const isDeductible = isGerman && (rate === 19 || rate === 7);
    return isDeductible ? { ...part, vat: `vat${rate}`, tax } : { ...part, vat: "none" };
  }
  if (code === "K") return { ...part, vat: "euGoods19" };
  // A German vendor's reverse charge, as on building work, is declared with that of third countries (Kz 84).
  if (code === "AE")
    return { ...part, vat: regionOf({ country: seller.country }) === "eu" ? "euService" : "foreignService" };
  return { ...part, vat: seller.country === "DE" ? "none" : usualVat(category, seller) };
}

/** One part for each rate that a document states. No input tax is claimed for what it does not state. */
export function partsOfRates(
  gross: Cents,
  rates: readonly ReadRate[],
  category: Category,
  seller: Seller,
): Part[] {
  const stated = rates.map((rate) => partOfRate(rate, category, seller)).filter(({ amount }) => amount !== 0);
  const rest = gross - sum(stated.map(({ amount }) => amount));
  const isSound =
    stated.every(({ amount }) => amount * gross > 0) && (rest * gross >= 0 || Math.abs(rest) < 100);
  const [first, ...others] = stated;
  if (!first || !isSound) {
    const vat = rates.length > 0 || seller.country === "DE" ? "none" : usualVat(category, seller);
    return [{ amount: gross, category, vat }];
  }
  // Less than a euro is rounding, and more is a tip or a deposit on bottles.
  if (Math.abs(rest) < 100) return [{ ...first, amount: first.amount + rest }, ...others];
  return [...stated, { amount: rest, category, vat: "none" }];
}
