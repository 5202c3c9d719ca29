import type { Action } from "@prokura/core";
import { createAsset } from "./create";
import { describeAssetPurchases, describeAssets } from "./describer";
import { disposeAsset } from "./dispose";
import { listAssets } from "./list";

export const assetActions: Action[] = [listAssets, createAsset, disposeAsset];
export const assetTables = { assets: describeAssets, asset_purchases: describeAssetPurchases };

export { assetForm, disposalForm } from "./form";
export { bookDepreciation, depreciateAllUntil } from "./job";
export { registerFile } from "./list";
export { purchaseName } from "./purchases";
export {
  type Register,
  type RegisterLine,
  readRegister,
  registerBasis,
  registerSheet,
  totalsOfLines,
  unexplainedCautions,
} from "./register";
export { type ViewedAsset, viewAsset } from "./view";
export { additionPath, unclaimedWords } from "./waiting";
export {
  assetLabels,
  assetNumber,
  assetOrigins,
  assetTitle,
  disposalConsequence,
  disposals,
  disposalWords,
  methodWords as assetMethodWords,
} from "./words";
