import { createRequire } from "node:module";
import { GlobalFonts } from "@napi-rs/canvas";

// What pdf.js needs in order to draw a page's text here.

// Node 20 lacks it, and pdf.js calls it for every font.
if (!("transferToFixedLength" in ArrayBuffer.prototype)) {
  Object.defineProperty(ArrayBuffer.prototype, "transferToFixedLength", {
    value(this: ArrayBuffer, length: number) {
      return this.slice(0, length);
    },
  });
}

// A PDF need not embed its fonts, and a server may have none. What is registered holds for all threads.
for (const family of ["sans-serif", "serif", "monospace"].filter((name) => !GlobalFonts.has(name))) {
  for (const weight of ["Regular", "Semibold"]) {
    const path = createRequire(import.meta.url).resolve(`source-sans/TTF/SourceSans3-${weight}.ttf`);
    GlobalFonts.registerFromPath(path, family);
  }
}

export { createCanvas } from "@napi-rs/canvas";
