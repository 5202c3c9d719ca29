import {
  type Context,
  defineAction,
  eachLocale,
  field,
  isEntitled,
  plainForm,
  refuse,
  type Text,
  verbatim,
} from "@prokura/core";
import type { Transaction } from "@prokura/db";
import { z } from "zod";
import { bookkeepers } from "../../audience";
import type { Asked } from "../../bank/categorising/load/precedents";
import { reasonWords } from "../../bank/categorising/reason-words";
import { directions } from "../../bank/list/filter";
import { findLinked, requireRest } from "../../bank/transactions/fields";
import { transactionRef } from "../../bank/transactions/find";
import { transactionLabels, transactionLine, transactionNumber } from "../../bank/transactions/words";
import { categories, vats } from "../../categories";
import { loadChart } from "../load";
import { readSuggestion } from "../sentences";
import { shownAccount, shownLine } from "../shown";
import { asPayment, type Suggestion, suggestFor } from "../suggesting/suggest";

const optional = true;

const form = plainForm({
  description: field.text({
    label: { de: "Wofür", en: "What for" },
    forModel: "A few words, best in German",
    maxLength: 200,
    optional,
  }),
  payee: field.text({
    label: { de: "Anbieter oder Zahler", en: "Payee or payer" },
    maxLength: 100,
    optional,
  }),
  amount: field.money({ label: transactionLabels.amount, optional }),
  direction: field.choice({
    label: { de: "Richtung", en: "Direction" },
    options: directions,
    forModel: "Default: out",
    optional,
  }),
});

type Given = Record<string, unknown> & { transaction?: string };

const remarks = {
  none: {
    de: "Dazu kennt Prokura kein Konto. Beschreiben Sie es anders, oder fragen Sie Ihre Steuerberatung.",
    en: "Prokura knows no account for that. Describe it another way, or ask your tax advisor.",
  },
  unsure: {
    de: "Prokura ist nicht sicher. Prüfen Sie den Beleg, und fragen Sie im Zweifel Ihre Steuerberatung.",
    en: "Prokura is not sure. Check the receipt, and if in doubt ask your tax advisor.",
  },
  sales: {
    de: "Eine hier geschriebene Rechnung kommt von selbst auf das Erlöskonto für ihr Land und ihren Steuersatz.",
    en: "An invoice written here goes to the sales account for its country and VAT rate by itself.",
  },
};

async function paymentIn(context: Context, given: Given): Promise<Asked | Transaction> {
  if (given.transaction) {
    const found = await findLinked(context, given.transaction);
    return { ...found, amount: requireRest(found) };
  }
  const { description, payee, amount, direction } = form.read(given);
  if (description || payee)
    return asPayment({
      description,
      payee,
      amount: amount || undefined,
      isIncome: direction === "in",
    });
  const message = {
    de: "Sagen Sie, wofür das Geld war, oder an wen es ging.",
    en: "Say what the money was for, or who was paid.",
  };
  refuse("descriptionNeeded", message, { field: "description" });
}

function notesOn(suggestions: readonly Suggestion[], isSure: boolean, mayPay?: Text): Text[] {
  if (suggestions.length === 0) return [remarks.none];
  return [
    ...(isSure ? [] : [remarks.unsure]),
    ...(mayPay ? [mayPay] : []),
    ...(suggestions.some(({ part }) => part.category === "sales") ? [remarks.sales] : []),
  ];
}

export const suggestAccount = defineAction({
  id: "chart.suggest_account",
  label: { de: "Konto vorschlagen", en: "Suggest an account" },
  summary: {
    de: "Das passende Sachkonto für einen Geschäftsvorfall vorschlagen",
    en: "Suggest the right ledger account for an expense or income",
  },
  instructions: "Give a transaction, or a description or payee. It books nothing. Say so if it is not sure.",
  input: z.strictObject({
    transaction: transactionRef.optional(),
    ...(form.input as z.ZodObject).shape,
  }) as z.ZodType<Given>,
  form: async () => form.view({}).map((one) => ({ ...one, optional: one.path !== "description" })),
  fromSentence: readSuggestion,
  writes: false,

  async run(context, given) {
    const [payment, { chart, accounts }] = [await paymentIn(context, given), await loadChart(context)];
    const { suggestions, ...judged } = await suggestFor(context, payment, accounts);
    const stored = "status" in payment ? payment : undefined;
    // What may pay an invoice or a bill would count twice on an account.
    const mayPay = stored?.reason?.by === "likelyMatch" ? reasonWords(stored.reason) : undefined;
    const isSure = judged.isSure && !mayPay;
    const canBook = stored && !mayPay && isEntitled({ roles: bookkeepers }, context);
    return {
      about: stored ? transactionLine(stored) : payment.memo || payment.party,
      transaction: canBook ? transactionNumber(payment) : undefined,
      chart,
      isSure,
      suggestions: suggestions.map(({ account, part, why }) => ({
        ...shownAccount(context, account, chart),
        vat: categories[part.category].vat && part.vat,
        why,
      })),
      notes: notesOn(suggestions, isSure, mayPay),
      url: context.url(stored ? `/bank/transactions/${payment.id}` : "/chart"),
    };
  },

  report: ({ about, transaction, chart, suggestions, notes, url }) => ({
    title: { de: `Konto für „${about}“`, en: `Account for “${about}”` },
    url,
    rows: suggestions.map((one) => ({
      label: one.name,
      detail: eachLocale((locale) =>
        [one.why[locale], one.vat && vats[one.vat].title[locale]].filter(Boolean).join(" · "),
      ),
      value: verbatim(one[chart] ?? ""),
    })),
    buttons: (transaction ? suggestions : []).map((one) => ({
      label: { de: `Auf ${shownLine(one, chart).de} buchen`, en: `Book to ${shownLine(one, chart).en}` },
      command: {
        action: "transaction.categorize",
        input: { transaction, category: one.category, vat: one.vat },
      },
    })),
    remarks: notes,
  }),
});
