export { importNotaries } from "./import-notaries";
export { matchNotaries, type NotaryWish } from "./match-notaries";
export { parseNotaryCsv } from "./parse-notary-csv";
export { countNotaries, type NotaryPage, pageOfNotaries, searchNotaries } from "./search-notaries";
