export { type SampleDocument, sampleDocument, sampleKinds } from "./documents";
export { asPhoto, asScan, asTextPdf } from "./print";
