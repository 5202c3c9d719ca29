export { freelancerTax } from "./freelancer-tax/room";
export { incorporation } from "./incorporation/room";
export * from "./notaries";
export * from "./roadmap";
export { type EntityView, type HoldersView, viewHolders } from "./roadmap/owners/view";
export { trade } from "./trade/room";
