// Pure, so that it also runs in the browser.
export * from "./business-share";
export * from "./categories";
export * from "./cues";
export * from "./limited";
export * from "./purpose";
export * from "./vat";
