export { fileLimits as notaryFileLimits, requireImportableSize } from "@prokura/services/tables";
export { sampleNotaryCsv } from "./columns";
export { addNotary, findNotary, notaryFields, removeNotary, updateNotary } from "./edit-notaries";
export {
  type ImportCounts,
  type ImportPreview,
  importAsPreviewed,
  importNotaries,
  previewImport,
} from "./import-notaries";
export { languageNames } from "./languages";
export { matchNotaries, type NotaryWish } from "./match-notaries";
export { parseNotaryCsv } from "./parse-notary-csv";
export { countNotaries, type NotaryPage, pageOfNotaries, searchNotaries } from "./search-notaries";
