import { type ChangeLine, type Context, defineAction, field, plainForm } from "@prokura/core";
import { z } from "zod";
import { bookkeepers } from "../../../audience";
import { ownPurposesOf } from "../../../chart/own";
import { requireAsShown } from "../../../invoices/issuing/as-shown";
import { readSplit } from "../../../sentences/transactions";
import { type Assignment, asAssigned, assign, setBy } from "../assign";
import { findLinked, requireRest } from "../fields";
import { transactionField, transactionRef } from "../find";
import { aboutRow, moneyOf, outcomeOf, reportOn, teach } from "../outcome";
import { loadTaxStatus, partOf } from "../parts";
import { partsInput, readParts } from "../read-parts";
import { restoreBooks } from "../revert";
import { partWords } from "../words";

const input = z.strictObject({ transaction: transactionRef, parts: partsInput });

const form = plainForm({
  parts: field.text({
    label: { de: "Teile", en: "Parts" },
    help: {
      de: "Betrag oder Anteil mit Kategorie, etwa „60 Bürobedarf; Rest privat“.",
      en: "Amount or share with its category, such as “60 office supplies; rest private”.",
    },
  }),
});

async function plan(
  context: Context,
  given: z.infer<typeof input>,
): Promise<{ assignment: Assignment; rows: ChangeLine[] }> {
  const transaction = await findLinked(context, given.transaction);
  const { id, currency } = transaction;
  const [read, tax] = [
    readParts(given.parts, requireRest(transaction), currency, await ownPurposesOf(context)),
    await loadTaxStatus(context),
  ];
  const keepsVat = read.some(({ vat }) => vat !== undefined);
  const assignment = { id, parts: read.map((part) => partOf(tax, part)), keepsVat, ...setBy(context) };
  const [{ parts } = assignment] = await asAssigned(context, [assignment]);
  const rows = parts.map((part) => ({ label: partWords(part), after: moneyOf(part.amount, currency) }));
  return { assignment, rows: [aboutRow(transaction), ...rows] };
}

export const splitTransaction = defineAction({
  id: "transaction.split",
  label: { de: "Umsatz aufteilen", en: "Split a transaction" },
  summary: {
    de: "Einen Umsatz in mehrere Teile mit eigenen Kategorien oder einen Privatanteil aufteilen",
    en: "Split a transaction into parts with their own categories or a private share",
  },
  roles: bookkeepers,
  input,
  form: async () => [...transactionField(), ...form.view({})],
  fromSentence: readSplit,
  writes: true,
  risk: "low",
  confirmation: "confirm",
  revert: restoreBooks,

  async preview(context, given) {
    return {
      title: { de: "Umsatz aufteilen", en: "Split the transaction" },
      rows: (await plan(context, given)).rows,
      consequence: {
        de: "Die Teile ersetzen die bisherige Kategorie und werden gebucht.",
        en: "The parts replace its present category and are booked.",
      },
    };
  },

  async run(context, given) {
    const { assignment, rows } = await plan(context, given);
    await requireAsShown(context, undefined, rows);
    const assigned = await assign(context, [assignment]);
    await teach(context, assigned);
    return outcomeOf(context, assigned);
  },

  report: (outcome) => reportOn({ de: "Umsatz aufgeteilt", en: "Transaction split" }, outcome),
});
