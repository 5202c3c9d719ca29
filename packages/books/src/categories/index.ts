// Pure, so that it also runs in the browser.
export * from "./categories";
export * from "./vat";
