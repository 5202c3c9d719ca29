export { atLine } from "./at-line";
export { joinName, readPhone, readPostcode, refuseAsEmpty, requireLegible } from "./cells";
export { csvTable } from "./csv-table";
export { decode, decodeInPieces } from "./decode";
export { jsonTable, looksLikeJson } from "./json-table";
export { type Cells, contactHeadings, type Layout } from "./layout";
export { fileLimits, requireImportableSize } from "./limits";
export { tidy } from "./rows-below";
export { ignoredHeadings, readRows, type Table } from "./table";
