import { defineAction, plainForm, refuse, type Text } from "@prokura/core";
import type { Part, Transaction, Vat } from "@prokura/db";
import { z } from "zod";
import { bookkeepers } from "../../../audience";
import {
  businessShareKept,
  type OwnPurpose,
  type Purpose,
  purposeIn,
  purposeKey,
  vatKept,
} from "../../../categories";
import { ownPurposesOf } from "../../../chart/own";
import { readCategorising } from "../../../sentences/transactions";
import { vatOfPayee } from "../../categorising/core/by-founding";
import { loadLinked } from "../../matching/load-linked";
import type { Linked } from "../../matching/matchable";
import { withoutReceipts } from "../../matching/receipt-values";
import { assign, setBy } from "../assign";
import { requireRest } from "../fields";
import { findTransactions, transactionField, transactionRefs } from "../find";
import { outcomeOf, reportOn, teach } from "../outcome";
import { businessShareField, loadTaxStatus, partOf, type TaxStatus, vatField } from "../parts";
import { purposeField } from "../purpose-field";
import { restoreBooks } from "../revert";
import { transactionNumber } from "../words";

const formWith = (own?: OwnPurpose[]) =>
  plainForm({ category: purposeField(own), vat: vatField, businessShare: businessShareField });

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

interface Said {
  category?: Purpose;
  vat?: Vat;
  businessShare?: number;
}

/** A share alone leaves categories, rates and stated tax as they are. */
function partsFor(tax: TaxStatus, transaction: Linked, { category, vat, businessShare }: Said): Part[] {
  const [amount, before] = [requireRest(transaction), withoutReceipts(transaction.parts)];
  const [first] = before;
  const isOfOnePurpose = before.every((part) => first && purposeKey(part) === purposeKey(category ?? first));
  if (first && isOfOnePurpose && businessShare !== undefined && !vat)
    return before.map((part) => partOf(tax, { ...part, businessShare }));
  const purpose = category ?? (first && isOfOnePurpose && businessShare !== undefined && purposeIn(first));
  if (!purpose)
    refuse(
      "categoryNeeded",
      { de: "Wählen Sie eine Kategorie.", en: "Choose a category." },
      { field: "category" },
    );
  return [
    partOf(tax, {
      amount,
      ...purpose,
      vat: vat ?? vatOfPayee(purpose.category, transaction.party) ?? vatKept(before, purpose.category),
      businessShare: businessShare ?? businessShareKept(before, purpose.category),
    }),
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
    "The payment of an invoice or bill needs transaction.link_invoice instead. A refund takes the category of what it refunds. With businessShare alone, the category stays.",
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
    const said = formWith(await ownPurposesOf(context)).read(given);
    const found = await loadLinked(context, await findTransactions(context, given.transaction as string[]));
    const tax = await loadTaxStatus(context);
    const assigned = await assign(
      context,
      found.map((one) => ({
        id: one.id,
        parts: partsFor(tax, one, said),
        keepsVat: said.vat !== undefined,
        ...setBy(context),
      })),
    );
    await teach(context, assigned);
    return outcomeOf(context, found, found.flatMap(cautionsFor).slice(0, 3));
  },

  report: (outcome) => reportOn({ de: "Kategorie zugewiesen", en: "Category set" }, outcome),
});
