import { type Cents, type Day, sum } from "@prokura/core/pure";
import type { Asset, AssetPurchase } from "@prokura/db";
import { grouped } from "../grouped";
import { scale } from "../paper/rounding";
import { limitsOn } from "./law";
import { netOf, type Purchase, partsIn, postedTo } from "./purchases";

/** What one asset has of one purchase, as that stands now. */
export interface Holding {
  claim: AssetPurchase;
  purchase: Purchase;
  /** Before the cash discount. */
  billed: Cents;
  cost: Cents;
}

export interface ValuedAsset extends Asset {
  acquiredOn: Day;
  /** Of its business share. Nothing while it rests: its purchase is gone, or has outgrown its method. */
  cost: Cents;
  /** Of one piece and all of its use, without VAT: what the limits are about. */
  price: Cents;
  holdings: Holding[];
  /** Its purchase is itself the expense, so that nothing is left to post. */
  isExpensed: boolean;
  ownAccountId?: string;
  booksBeginOn?: Day;
}

/** Stated amounts are served first, oldest first. Running totals bear the cash discount, so that no cent is lost. */
function divide(purchase: Purchase, claims: readonly AssetPurchase[]): Holding[] {
  const whole = postedTo(purchase, claims[0]?.account ?? "equipment");
  const discounted = (billed: Cents): Cents => billed && scale(billed, [whole.cost], [whole.billed]);
  let taken = 0;
  return claims
    .toSorted((one, other) => Number(one.cost === null) - Number(other.cost === null))
    .map((claim) => {
      const [before, left] = [taken, whole.billed - taken];
      taken += claim.cost === null ? left : Math.max(0, Math.min(claim.cost, left));
      return { claim, purchase, billed: taken - before, cost: discounted(taken) - discounted(before) };
    });
}

/** `claims` are all there are on these purchases, oldest first. */
export function holdingsIn(purchases: readonly Purchase[], claims: readonly AssetPurchase[]): Holding[] {
  const on = grouped(claims, ({ purchaseId }) => purchaseId);
  return purchases
    .flatMap((purchase) =>
      [...grouped(on.get(purchase.id) ?? [], ({ account }) => account).values()].flatMap((some) =>
        divide(purchase, some),
      ),
    )
    .filter(({ billed }) => billed !== 0);
}

/** Without VAT, whether or not that is part of its cost. */
export function netCostOf({ claim: { account }, purchase, cost }: Holding): Cents {
  return scale(cost, [netOf(purchase, partsIn(purchase, account))], [postedTo(purchase, account).billed]);
}

/** A share that is changed on the purchase holds for the asset too. */
function shareIn(holdings: readonly Holding[]): number | undefined {
  const parts = holdings.flatMap(({ purchase, claim }) => partsIn(purchase, claim.account));
  const [only, another] = new Set(parts.map(({ businessShare = 100 }) => businessShare));
  return another === undefined ? only : undefined;
}

/** A share's cents, scaled up to the whole, may be this far off. */
const roundingOf = (businessShare: number): Cents =>
  businessShare === 100 ? 0 : Math.ceil(200 / businessShare);

export function valued(asset: Asset, holdings: Holding[]): ValuedAsset {
  const bought = holdings.find(({ cost }) => cost > 0);
  const acquiredOn = asset.acquiredOn ?? bought?.purchase.day ?? asset.createdAt.toISOString().slice(0, 10);
  const businessShare = shareIn(holdings) ?? asset.businessShare;
  const { method, quantity } = asset;
  const limit = method === "lowValue" || method === "pool" ? limitsOn(acquiredOn)[method] : Infinity;
  const price = scale((asset.cost ?? 0) + sum(holdings.map(netCostOf)), [100], [businessShare, quantity]);
  const hasOutgrown = holdings.length > 0 && price > limit + roundingOf(businessShare);
  const own = bought?.purchase.posted.find(({ account }) => account === "equipment")?.ownAccountId;
  return {
    ...asset,
    acquiredOn,
    businessShare,
    cost: hasOutgrown ? 0 : Math.max(0, (asset.cost ?? 0) + sum(holdings.map(({ cost }) => cost))),
    price,
    holdings,
    isExpensed: bought?.claim.account === "smallEquipment",
    ownAccountId: own ?? undefined,
  };
}
