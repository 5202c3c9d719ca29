export { offerCount, tooManyOffers } from "./actions/list";
export { billedBy, invoicesFrom } from "./billed";
export { findOffer } from "./find";
export { type OfferList, readOffers } from "./list";
export { checkOffer, paperOfOffer, sourcesOfOffer } from "./paper-of-offer";
export * from "./words";
