export { corporateTax } from "./corporate-tax/room";
export { freelancerTax } from "./freelancer-tax/room";
export { incorporation } from "./incorporation/room";
export * from "./notaries";
export { importOffices, type OfficeImport } from "./registrations/offices/import-offices";
export * from "./roadmap";
export { type EntityView, type HoldersView, viewHolders } from "./roadmap/owners/view";
export { trade } from "./trade/room";
