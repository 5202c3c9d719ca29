import { inked, type Raster } from "./ink";

/** More than a table has rules. */
const fewestBars = 18;

/** Tills print the date right beneath a barcode, and OCR loses any line that touches one. */
export function withoutBarcodes({ data, width, height }: Raster, letterSize: number): Raster {
  const isBar = new Uint8Array(data.length);
  for (let x = 0; x < width; x++) {
    for (let [y, top] = [0, 0]; y <= height; y++) {
      if ((data[y * width + x] ?? 0) >= inked) continue;
      if (y - top > letterSize * 2) for (let row = top; row < y; row++) isBar[row * width + x] = 1;
      top = y + 1;
    }
  }
  const cleared = data.slice();
  for (let start = 0; start < data.length; start += width) {
    const row = isBar.subarray(start, start + width);
    const bars = row.reduce((count, value, x) => count + (value && !row[x - 1] ? 1 : 0), 0);
    if (bars >= fewestBars) cleared.fill(0, start + row.indexOf(1), start + row.lastIndexOf(1) + 1);
  }
  return { data: cleared, width, height };
}
