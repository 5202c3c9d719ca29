export { isBusinessId, isTaxId, isVatId } from "./federal-numbers";
export { bic, businessId, iban, taxId, vatId } from "./fields";
export { type Land, laender, landOfPostcode } from "./laender";
export { landOfOffice, localSteuernummer, steuernummerIn } from "./steuernummer";
export { isSteuernummer } from "./steuernummer-check";
export { steuernummer } from "./steuernummer-field";
export { typedNumber } from "./typed-number";
