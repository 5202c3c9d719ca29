import { defineAction, plainForm, refuse, type Text } from "@prokura/core";
import type { Transaction } from "@prokura/db";
import { z } from "zod";
import { bookkeepers } from "../../../audience";
import { type OwnPurpose, vatKept } from "../../../categories";
import { ownPurposesOf } from "../../../chart/own";
import { readCategorising } from "../../../sentences/transactions";
import { loadLinked } from "../../matching/load-linked";
import { withoutReceipts } from "../../matching/receipt-values";
import { assign, setBy } from "../assign";
import { requireRest } from "../fields";
import { findTransactions, transactionField, transactionRefs } from "../find";
import { outcomeOf, reportOn, teach } from "../outcome";
import { loadTaxStatus, partOf, vatField } from "../parts";
import { purposeField } from "../purpose-field";
import { restoreBooks } from "../revert";
import { transactionNumber } from "../words";

const formWith = (own?: OwnPurpose[]) => plainForm({ category: purposeField(own), vat: vatField });

function cautionsFor(transaction: Transaction): Text[] {
  if (transaction.reason?.by !== "likelyMatch") return [];
  const [number, { document }] = [transactionNumber(transaction), transaction.reason];
  return [
    {
      de: `Ist ${number} die Zahlung zu ${document}, ordnen Sie ihn dort zu. Sonst zählt der Betrag doppelt.`,
      en: `If ${number} is the payment for ${document}, match it to that. Otherwise the amount counts twice.`,
    },
  ];
}

export const categorizeTransactions = defineAction({
  id: "transaction.categorize",
  label: { de: "Kategorie zuweisen", en: "Set the category" },
  summary: {
    de: "Umsätzen eine Kategorie zuweisen oder ihre Kategorie korrigieren",
    en: "Assign a category to transactions or correct their category",
  },
  instructions:
    "The payment of an invoice or bill needs transaction.link_invoice instead. A refund takes the category of what it refunds.",
  collidesWith: {
    "rule.create": {
      de: "Nur diese Umsätze einordnen, oder eine Regel für alle künftigen anlegen?",
      en: "Categorize just these transactions, or make a rule for all future ones?",
    },
    "transaction.split": {
      de: "Den ganzen Umsatz einer Kategorie zuordnen oder ihn auf mehrere aufteilen?",
      en: "Put the whole transaction in one category, or split it between several?",
    },
  },
  roles: bookkeepers,
  input: z.strictObject({ transaction: transactionRefs, ...(formWith().input as z.ZodObject).shape }),
  form: async (context) => [...transactionField(), ...formWith(await ownPurposesOf(context)).view({})],
  fromSentence: readCategorising,
  writes: true,
  risk: "low",
  confirmation: "execute",
  revert: restoreBooks,

  async run(context, given) {
    const { category: purpose, vat } = formWith(await ownPurposesOf(context)).read(given);
    if (!purpose) {
      refuse(
        "categoryNeeded",
        { de: "Wählen Sie eine Kategorie.", en: "Choose a category." },
        { field: "category" },
      );
    }
    const found = await loadLinked(context, await findTransactions(context, given.transaction as string[]));
    const tax = await loadTaxStatus(context);
    const assigned = await assign(
      context,
      found.map((one) => ({
        id: one.id,
        parts: [
          partOf(tax, {
            amount: requireRest(one),
            ...purpose,
            vat: vat ?? vatKept(withoutReceipts(one.parts), purpose.category),
          }),
        ],
        keepsVat: vat !== undefined,
        ...setBy(context),
      })),
    );
    await teach(context, assigned);
    return outcomeOf(context, found, found.flatMap(cautionsFor).slice(0, 3));
  },

  report: (outcome) => reportOn({ de: "Kategorie zugewiesen", en: "Category set" }, outcome),
});
