export { incorporation } from "./incorporation/room";
export * from "./notaries";
export { type EntityView, type HoldersView, viewHolders } from "./roadmap/owners/view";
