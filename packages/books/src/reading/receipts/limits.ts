export const documentLimits = {
  pages: 200,
  /** Above the 50 of most phones at their highest setting, and an A4 page at 600 dpi. */
  megapixels: 70,
  /** Of a longer scan, OCR reads the first and the last pages: who wrote it and when, and what it comes to. */
  scannedPages: { first: 4, last: 2 },
};
