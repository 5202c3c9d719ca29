export { type Land, laender, landOfPostcode } from "@prokura/accounts/identifiers";
