import type { Action } from "@prokura/core";
import { exportDatev } from "./export";

export { downloadDatev } from "./archive";
export { type DatevOffer, datevWords, offerDatev } from "./export";
export { datevLinksFor, datevPath, settingFields as datevFields } from "./request";

export const datevActions: Action[] = [exportDatev];
