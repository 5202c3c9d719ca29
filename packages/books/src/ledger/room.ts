import { anyRole, defineRoom } from "@prokura/core";
import { assetActions, assetTables } from "../assets";
import { keepAssets } from "../assets/book";
import { openAsset } from "../assets/open-record";
import { isTrading } from "../audience";
import { foundingActions, foundingTables } from "../founding";
import { journalActions, journalTables } from "../journal";
import { keepOpening, openingActions, openingTables } from "../opening";
import { payrollActions, payrollTables } from "../payroll";

export const ledgerRoom = defineRoom({
  id: "ledger",
  title: { de: "Buchhaltung", en: "Ledger" },
  summary: {
    de: "Journal, Anfangsbestände, Anlagen und Lohn",
    en: "Journal, opening balances, assets, payroll",
  },
  roles: anyRole,
  suits: isTrading,
  actions: [...journalActions, ...openingActions, ...foundingActions, ...assetActions, ...payrollActions],
  tables: { ...journalTables, ...openingTables, ...foundingTables, ...assetTables, ...payrollTables },
  openRecord: openAsset,
  async afterWrite(context) {
    await keepAssets(context);
    await keepOpening(context);
  },
  examples: new URL("./examples.txt", import.meta.url),
  starters: [
    { de: "Zeig mir das Journal", en: "Show me the journal" },
    { de: "Anfangsbestände eintragen", en: "Enter my opening balances" },
    { de: "Zeig mir das Anlagenverzeichnis", en: "Show me the fixed asset register" },
  ],
  prompt: "Quote amounts from results; never work them out. Never guess a balance, a date or an account.",
});
