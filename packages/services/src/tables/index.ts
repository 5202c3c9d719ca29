export { joinName, readPhone, readPostcode, refuseAsEmpty, requireLegible } from "./cells";
export { csvTable } from "./csv-table";
export { decode } from "./decode";
export { jsonTable, looksLikeJson } from "./json-table";
export { type Cells, contactHeadings, type Layout } from "./layout";
export { fileLimits, requireImportableSize } from "./limits";
export { ignoredHeadings, readRows, type Table } from "./table";
