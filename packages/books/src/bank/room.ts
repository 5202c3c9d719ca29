import { anyRole, defineRoom } from "@prokura/core";
import { isTrading } from "../audience";
import { describeMatches, describeReceiptLinks, describeTransactions } from "./transactions/describer";

export const bankRoom = defineRoom({
  id: "bank",
  title: { de: "Bank", en: "Bank" },
  summary: {
    de: "Konten, Kontoauszüge, Umsätze und Regeln",
    en: "Bank accounts, statements, transactions and rules",
  },
  roles: anyRole,
  suits: isTrading,
  actions: [],
  tables: {
    transactions: describeTransactions,
    matches: describeMatches,
    receipt_links: describeReceiptLinks,
  },
  examples: new URL("./examples.txt", import.meta.url),
  prompt: "Quote amounts from results; never work them out.",
});
