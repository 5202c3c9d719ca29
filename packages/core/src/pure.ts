// The part of core that needs neither Node nor the database, for code that also runs in the browser.
export * from "./calendar";
export * from "./clean-text";
export * from "./flow/field";
export * as field from "./flow/fields";
export { inputShape } from "./flow/input-schema";
export { amountChoice, parseAmount } from "./flow/parse/amount";
export { countryCode, countryCodes, countryName } from "./flow/parse/country";
export { parseDay } from "./flow/parse/day";
export { plainEntry, takeValues } from "./flow/take-values";
export * from "./money";
export * from "./refusal";
export type * from "./report";
export * from "./text";
