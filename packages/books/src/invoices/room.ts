import { anyRole, defineRoom } from "@prokura/core";
import { isTrading } from "../audience";
import { describePayments } from "./payments/describer";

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
  tables: { payments: describePayments },
  prompt: "Quote amounts from results; never work them out.",
});
