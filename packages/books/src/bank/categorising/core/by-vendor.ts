import type { Category, Vat } from "@prokura/db";
import { categories, categoriesFor } from "../../../categories";
import { regionOf } from "../../../paper/regions";
import { partyKeyOf } from "../../transactions/party-key";
import type { Look } from "./first-look";
import type { Knowledge } from "./knowledge";
import { categoryOf, sized, type Verdict, whole } from "./verdict";

function vatFrom(country: string, category: Category): Vat | undefined {
  if (country === "DE" || !categories[category].vat) return undefined;
  const isInEu = regionOf({ country }) === "eu";
  if (category === "goods") return isInEu ? "euGoods19" : "none";
  return isInEu ? "euService" : "foreignService";
}

/** Only a suggestion: the agent may have set the vendor's category, and the payment may belong to a bill. */
export function byVendor(look: Look, { vendors, business }: Knowledge): Verdict | undefined {
  const { payment, key, isDirect, usual } = look;
  const keys = [key, payment.receipt && partyKeyOf(payment.receipt.merchant)];
  const vendor = vendors.find(
    ({ nameKey, iban }) => keys.includes(nameKey) || (isDirect && iban && iban === payment.partyIban),
  );
  const category = vendor?.category;
  if (!look.isOut || !category || !categoriesFor(business.legalForm).includes(category)) return undefined;
  if (category === categoryOf(usual)) return usual;
  const parts = whole(payment.amount, category, vatFrom(vendor.country, category)).map(sized);
  return { parts, reason: { by: "vendor", vendor: vendor.name }, isSure: false };
}
