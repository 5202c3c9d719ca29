import { anyRole, defineRoom } from "@prokura/core";
import { isTrading } from "../audience";
import { recogniseTransaction } from "../sentences/transactions";
import { addAccount } from "./accounts/add";
import { describeAccounts } from "./accounts/describer";
import { listAccounts } from "./accounts/list";
import { createRule } from "./categorising/rules/create";
import { deleteRule } from "./categorising/rules/delete";
import { listRules } from "./categorising/rules/list";
import { describeRules } from "./categorising/rules/trail";
import { importStatement } from "./imports/actions/import-statement";
import { removeImport } from "./imports/actions/remove-import";
import { describeImports } from "./imports/describer";
import { getTransaction } from "./list/get";
import { afterTransaction, openTransaction } from "./list/open-record";
import { searchTransactions } from "./list/search";
import { linkInvoice } from "./matching/actions/link-invoice";
import { categorizeTransactions } from "./transactions/actions/categorize";
import { createTransaction } from "./transactions/actions/create";
import { deleteTransaction } from "./transactions/actions/delete";
import { splitTransaction } from "./transactions/actions/split";
import { updateTransaction } from "./transactions/actions/update";
import { verifyTransactions } from "./transactions/actions/verify";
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
  actions: [
    listAccounts,
    addAccount,
    importStatement,
    removeImport,
    searchTransactions,
    getTransaction,
    createTransaction,
    updateTransaction,
    categorizeTransactions,
    splitTransaction,
    verifyTransactions,
    linkInvoice,
    deleteTransaction,
    listRules,
    createRule,
    deleteRule,
  ],
  tables: {
    bank_accounts: describeAccounts,
    imports: describeImports,
    transactions: describeTransactions,
    matches: describeMatches,
    receipt_links: describeReceiptLinks,
    rules: describeRules,
  },
  openRecord: openTransaction,
  nextSteps: afterTransaction,
  recognise: recogniseTransaction,
  examples: new URL("./examples.txt", import.meta.url),
  starters: [
    { de: "Kontoauszug importieren", en: "Import a bank statement" },
    { de: "Welche Umsätze sind noch ungeprüft?", en: "Show unchecked transactions" },
    { de: "Wo fehlen noch Belege?", en: "Which receipts are missing?" },
  ],
  prompt: "Quote amounts from results; never work them out.",
});
