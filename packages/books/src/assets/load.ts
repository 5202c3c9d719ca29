import { type Context, refuseAsNotFound } from "@prokura/core";
import { type AssetPurchase, assetPurchases, assets } from "@prokura/db";
import { and, eq, getTableColumns, type SQL, sql } from "drizzle-orm";
import { among } from "../among";
import { grouped } from "../grouped";
import { loadOpening } from "../opening/load";
import { loadPurchases } from "./purchases";
import { holdingsIn, type ValuedAsset, valued } from "./valuation";

/** A transaction that is later matched to a bill hands its cost over to that, and the claim goes along. */
const holder = sql<string>`coalesce((select bill_id from matches join bill_payments on bill_payments.id = bill_payment_id
  where transaction_id = asset_purchases.purchase_id
    and (select parts = '[]' from transactions where id = asset_purchases.purchase_id)
  order by abs(matches.amount) desc, bill_id limit 1), asset_purchases.purchase_id)`;

export function isOnPurchases(ids: readonly string[]): SQL {
  return sql`(${among(assetPurchases.purchaseId, ids)} or ${among(holder, ids)})`;
}

/** Oldest first. */
export function claimsWhere({ tx, actor }: Context, where: SQL): Promise<AssetPurchase[]> {
  return tx
    .select({ ...getTableColumns(assetPurchases), purchaseId: holder })
    .from(assetPurchases)
    .where(and(eq(assetPurchases.companyId, actor.companyId), where))
    .orderBy(assetPurchases.createdAt, assetPurchases.id);
}

/** By number, those that rest too. */
export async function loadAssets(context: Context, where?: SQL): Promise<ValuedAsset[]> {
  const rows = await context.tx
    .select()
    .from(assets)
    .where(and(eq(assets.companyId, context.actor.companyId), where))
    .orderBy(assets.number);
  if (rows.length === 0) return [];
  const own = await claimsWhere(
    context,
    among(
      assetPurchases.assetId,
      rows.map(({ id }) => id),
    ),
  );
  const purchaseIds = [...new Set(own.map(({ purchaseId }) => purchaseId))];
  const holdings = holdingsIn(
    await loadPurchases(context, purchaseIds),
    await claimsWhere(context, isOnPurchases(purchaseIds)),
  );
  const held = grouped(holdings, ({ claim }) => claim.assetId);
  const opening = rows.some(({ broughtOn }) => broughtOn) ? await loadOpening(context) : undefined;
  return rows.map((asset) => ({
    ...valued(asset, held.get(asset.id) ?? []),
    booksBeginOn: opening?.startsOn,
  }));
}

export async function loadAsset(context: Context, id: string): Promise<ValuedAsset> {
  return (await loadAssets(context, eq(assets.id, id)))[0] ?? refuseAsNotFound();
}

export const stands = ({ cost }: ValuedAsset): boolean => cost > 0;
