import { type Revert, refuseAsEditedSince, rowIdsOf, touchedColumns } from "@prokura/core";
import { assetPurchases, assets } from "@prokura/db";
import { among } from "../among";
import { restoreBooks } from "../bank/transactions/revert";
import { followPurchases, rebookAssets } from "./book";
import { refuseIfInClosedTotals } from "./in-totals";
import { claimsWhere, loadAssets } from "./load";

export const restoreAssets: Revert = {
  kind: "restore",
  async run(context, changes) {
    const own = changes.filter(({ tableName }) => tableName === "assets");
    const made = rowIdsOf(own.filter(({ path }) => path.length === 0));
    const claims = await claimsWhere(context, among(assetPurchases.assetId, made));
    if (claims.some(({ id }) => !rowIdsOf(changes).includes(id))) refuseAsEditedSince();
    const leaving = await loadAssets(context, among(assets.id, made));
    await restoreBooks.run(context, changes);
    for (const asset of [...leaving, ...(await loadAssets(context, among(assets.id, made)))])
      if (!asset.isExpensed) await refuseIfInClosedTotals(context, asset);
    const claimed = changes
      .filter(({ tableName }) => tableName === "asset_purchases")
      .flatMap(touchedColumns);
    const idsIn = (column: string): string[] =>
      claimed.map((row) => row[column]).filter((id) => typeof id === "string");
    await rebookAssets(context, [...rowIdsOf(own), ...idsIn("assetId")]);
    await followPurchases(context, idsIn("purchaseId"));
  },
};
