import { anyRole, defineRoom } from "@prokura/core";
import { isTrading } from "../audience";
import { cancelInvoice } from "./issuing/cancel";
import { creditInvoice } from "./issuing/credit";
import { issueInvoice } from "./issuing/issue";
import { describePayments } from "./payments/describer";
import { markPaid } from "./payments/mark-paid";
import { writeOff } from "./payments/write-off";

export const invoicesRoom = defineRoom({
  id: "invoices",
  title: { de: "Rechnungen", en: "Invoices" },
  summary: {
    de: "Rechnungen schreiben, ausstellen, korrigieren und anmahnen",
    en: "Write, issue, correct and chase invoices",
  },
  roles: anyRole,
  suits: isTrading,
  actions: [issueInvoice, cancelInvoice, creditInvoice, markPaid, writeOff],
  submissions: [],
  tables: { payments: describePayments },
  prompt: "Quote amounts from results; never work them out.",
});
