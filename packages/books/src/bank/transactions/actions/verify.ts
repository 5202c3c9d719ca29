import { type ChangeLine, type Context, defineAction, refuse, type Text, verbatim } from "@prokura/core";
import { z } from "zod";
import { bookkeepers } from "../../../audience";
import { requireAsShown } from "../../../invoices/issuing/as-shown";
import { readTransactions } from "../../../sentences/transactions";
import { listed } from "../../list/listed";
import { purposeOf } from "../../list/words";
import { idsOf, loadLinked } from "../../matching/load-linked";
import type { Linked } from "../../matching/matchable";
import { type Assignment, assign, isCovered } from "../assign";
import { findTransactions, mostAtOnce, transactionField, transactionRefs } from "../find";
import { outcomeOf, reportOn, teach } from "../outcome";
import { loadTaxStatus, partOf } from "../parts";
import { restoreBooks } from "../revert";
import { asShown, transactionLine, transactionNumber } from "../words";

interface Plan {
  assignments: Assignment[];
  rows: ChangeLine[];
  /** Those that have nothing to confirm. */
  skipped: Linked[];
}

function uncategorised(some: readonly Linked[]): Text {
  const numbers = some.slice(0, 10).map(transactionNumber).join(", ") + (some.length > 10 ? " …" : "");
  return {
    de: `Noch ohne Kategorie und deshalb nicht bestätigt: ${numbers}.`,
    en: `Still without a category, and so not confirmed: ${numbers}.`,
  };
}

/** The categoriser may have had another look since the page was drawn. */
function requireUnchanged(found: readonly Linked[], shown?: string[]): void {
  const changed = shown && found.find((one) => !shown.includes(asShown(one)));
  if (!changed) return;
  const number = transactionNumber(changed);
  refuse("conflict", {
    de: `${number} hat inzwischen eine andere Kategorie. Es wurde nichts bestätigt: Prüfen Sie den neuen Stand.`,
    en: `${number} has been given another category in the meantime. Nothing was confirmed: check how it stands now.`,
  });
}

async function plan(context: Context, refs: string[], shown?: string[]): Promise<Plan> {
  const found = await loadLinked(context, await findTransactions(context, refs));
  requireUnchanged(found, shown);
  const ready = found.filter((one) => isCovered({ ...one, status: "checked" }, one.rest));
  const skipped = found.filter((one) => !ready.includes(one));
  if (ready.length === 0) refuse("nothingToConfirm", uncategorised(skipped), { field: "transaction" });
  const tax = await loadTaxStatus(context);
  const assignments = ready.map(({ id, parts, status, reason }): Assignment => {
    // A guess goes into the ledger under the company's status of today.
    const booked = status === "suggested" ? parts.map((part) => partOf(tax, part)) : parts;
    return { id, parts: booked, status: "checked", reason, keepsVat: true };
  });
  const rows = (await listed(context, idsOf(ready))).map((row) => ({
    label: verbatim(transactionLine(row)),
    after: purposeOf(row),
  }));
  return { assignments, rows, skipped };
}

export const verifyTransactions = defineAction({
  id: "transaction.verify",
  label: { de: "Umsätze bestätigen", en: "Confirm transactions" },
  summary: {
    de: "Umsätze und ihre vorgeschlagene Kategorie als geprüft bestätigen",
    en: "Confirm transactions and their suggested category as checked",
  },
  roles: bookkeepers,
  input: z.strictObject({
    transaction: transactionRefs,
    shown: z.array(z.string()).max(mostAtOnce).optional().describe("Set by pages alone"),
  }),
  form: async () => transactionField(),
  fromSentence: readTransactions,
  writes: true,
  risk: "low",
  confirmation: "confirm",
  revert: restoreBooks,

  async preview(context, { transaction }) {
    return {
      title: { de: "Als geprüft bestätigen", en: "Confirm as checked" },
      rows: (await plan(context, transaction)).rows,
      consequence: {
        de: "Vorschläge werden gebucht, und Prokura ordnet ähnliche Umsätze künftig ebenso ein.",
        en: "Suggestions are booked, and Prokura categorises similar transactions the same way from now on.",
      },
    };
  },

  async run(context, { transaction, shown }) {
    const { assignments, rows, skipped } = await plan(context, transaction, shown);
    await requireAsShown(context, undefined, rows);
    const checked = await assign(context, assignments);
    await teach(context, checked);
    return outcomeOf(context, checked, skipped.length > 0 ? [uncategorised(skipped)] : []);
  },

  report: (outcome) => reportOn({ de: "Als geprüft bestätigt", en: "Confirmed as checked" }, outcome),
});
