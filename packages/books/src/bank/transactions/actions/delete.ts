import { type ChangeLine, type Context, defineAction, type Text, verbatim } from "@prokura/core";
import { type Transaction, transactions } from "@prokura/db";
import { eq } from "drizzle-orm";
import { z } from "zod";
import { bookkeepers } from "../../../audience";
import { requireAsShown } from "../../../invoices/issuing/as-shown";
import { rebookTransactions } from "../../../ledger/rebook";
import { readTransactions } from "../../../sentences/transactions";
import { matchesOf } from "../../matching/load-matches";
import { unmatchAll } from "../../matching/unmatch";
import { findTransaction, transactionField, transactionRef } from "../find";
import { aboutRow } from "../outcome";
import { restoreBooks } from "../revert";
import { transactionLabels, transactionLine } from "../words";

async function rowsFor(context: Context, transaction: Transaction): Promise<ChangeLine[]> {
  const matched = await matchesOf(context, [transaction.id]);
  const label = transactionLabels.unmatched;
  return [aboutRow(transaction), ...matched.map(({ document }) => ({ label, after: verbatim(document) }))];
}

function consequenceOf({ importId }: Transaction): Text {
  const de =
    "Seine Buchung wird storniert, und Zahlungen, die er erfasst hat, werden zurückgenommen. Belege bleiben.";
  const en = "Its ledger entry is reversed, and payments that it recorded are taken back. Receipts stay.";
  if (!importId) return { de, en };
  return {
    de: `${de} Er stammt aus einem Kontoauszug: Ist er nicht doppelt, stimmt der Saldo danach nicht mehr.`,
    en: `${en} It came from a statement: unless it is a duplicate, the balance will no longer agree.`,
  };
}

export const deleteTransaction = defineAction({
  id: "transaction.delete",
  label: { de: "Umsatz löschen", en: "Delete a transaction" },
  summary: { de: "Einen einzelnen Umsatz löschen", en: "Delete a single transaction" },
  instructions: "For a duplicate or a mistake. What was private gets the category private instead.",
  roles: bookkeepers,
  input: z.strictObject({ transaction: transactionRef }),
  form: async () => transactionField(),
  fromSentence: readTransactions,
  writes: true,
  risk: "medium",
  confirmation: "confirm",
  revert: restoreBooks,

  async preview(context, given) {
    const transaction = await findTransaction(context, given.transaction);
    return {
      title: { de: "Umsatz löschen", en: "Delete the transaction" },
      rows: await rowsFor(context, transaction),
      consequence: consequenceOf(transaction),
    };
  },

  async run(context, given) {
    const transaction = await findTransaction(context, given.transaction);
    await requireAsShown(context, undefined, await rowsFor(context, transaction));
    const isIt = eq(transactions.id, transaction.id);
    await unmatchAll(context, isIt);
    await context.tx.delete(transactions).where(isIt);
    await rebookTransactions(context, [transaction.id]);
    return { deleted: transactionLine(transaction), url: context.url("/bank") };
  },

  report: ({ deleted, url }) => ({
    title: { de: "Umsatz gelöscht", en: "Transaction deleted" },
    url,
    remarks: [verbatim(deleted)],
  }),
});
