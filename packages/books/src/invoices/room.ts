import { anyRole, defineRoom } from "@prokura/core";
import { isTrading } from "../audience";

export const invoicesRoom = defineRoom({
  id: "invoices",
  title: { de: "Rechnungen", en: "Invoices" },
  summary: {
    de: "Rechnungen schreiben, ausstellen, korrigieren und anmahnen",
    en: "Write, issue, correct and chase invoices",
  },
  roles: anyRole,
  suits: isTrading,
  actions: [],
  submissions: [],
  tables: {},
  prompt: "Quote amounts from results; never work them out.",
});
