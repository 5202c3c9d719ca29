import type { Action } from "@prokura/core";
import { getTaxSettings } from "./get";
import { updateTaxSettings } from "./update";
import { validateNumber } from "./validate-number";

export * from "./calendar";
export { describeTaxSettings, taxSettingsTitle } from "./describer";
export * from "./load";
export { annotatedFields, readTaxSettingsOf } from "./view";

export const settingsActions: Action[] = [getTaxSettings, updateTaxSettings, validateNumber];
