export { findVendor, loadVendor, vendorField } from "./find";
export { vendorForm } from "./form";
export { noVendors, readVendors } from "./list";
export { vendorNumberLabel } from "./shown";
export { accountsOf, vendorWarnings } from "./view";
