import {
  type Card,
  type Context,
  defineAction,
  type FieldView,
  field,
  plainForm,
  refuse,
} from "@prokura/core";
import { bookkeepers } from "../../../audience";
import type { OwnPurpose } from "../../../categories";
import { ownPurposesOf } from "../../../chart/own";
import { requireAsShown } from "../../../invoices/issuing/as-shown";
import { readLink } from "../../../sentences/transactions";
import { shownMoney } from "../../../terms/shown";
import { findLinked, type Given, inputWith, signedMoney } from "../../transactions/fields";
import { transactionField } from "../../transactions/find";
import { outcomeOf, reportOn } from "../../transactions/outcome";
import { purposeField } from "../../transactions/purpose-field";
import { restoreBooks } from "../../transactions/revert";
import { transactionLabels } from "../../transactions/words";
import { candidatesForTransactions, choiceOf } from "../candidates";
import { documentRefs, findDocuments } from "../find-documents";
import { link, planLink, planUnlink, relink, unlink } from "../link";
import { feeCard, linkCard, unlinkCard } from "../link-card";
import { loadPayables } from "../load-payables";
import type { Linked } from "../matchable";

const optional = true;

const formIn = (currency: string, own?: OwnPurpose[], accountCurrency = "EUR") =>
  plainForm({
    amount: signedMoney(
      {
        label: transactionLabels.amount,
        help: { de: "Leer für so viel, wie passt.", en: "Leave empty for as much as fits." },
        forModel: "In the document's currency; as much as fits if left out",
        optional,
      },
      currency,
    ),
    cashDiscount: field.yesNo({
      label: { de: "Skonto abgezogen", en: "Cash discount taken" },
      forModel: "Skonto: the shortfall is waived. An agreed one is found by itself",
      optional,
    }),
    rest: {
      ...purposeField(own),
      label: { de: "Kategorie für die Differenz", en: "Category for the difference" },
      schema: {
        type: "string",
        description: "sales for an overpayment, bankFees for a fee that was kept back",
      },
      optional,
    },
    fee: signedMoney(
      {
        label: { de: "Gebühr der Bank oder Karte", en: "Bank or card fee" },
        help: {
          de: "Bei fremder Währung: was im Umsatz Gebühr ist und kein Kursunterschied.",
          en: "With another currency: what in the transaction is a fee, and no difference of the rate.",
        },
        forModel: "In the account's currency: included in or kept from a foreign payment",
        optional,
      },
      accountCurrency,
    ),
    unlink: field.yesNo({
      label: { de: "Zuordnung aufheben", en: "Unlink" },
      forModel: "Takes the match to these documents away, or to all",
      optional,
    }),
  });

const which = plainForm({
  documents: field.text({
    label: { de: "Rechnungen", en: "Invoices or bills" },
    help: {
      de: "Eine oder mehrere Nummern, etwa RE-2027-0004 oder ER-12. Leer für Vorschläge.",
      en: "One or more numbers, such as RE-2027-0004 or ER-12. Leave empty for suggestions.",
    },
    optional,
  }),
});

interface Plan {
  transaction: Linked;
  card: Card;
  fields?: FieldView[];
  documentIds: string[];
  isUnlinked?: true;
  carryOut(): Promise<void>;
}

async function askWhich(context: Context, { id }: Linked): Promise<never> {
  const candidates = (await candidatesForTransactions(context, [{ id }])).get(id) ?? [];
  const choices = candidates.filter(({ kind }) => kind !== "receipt").map(choiceOf);
  const message =
    choices.length > 0
      ? {
          de: "Welche Rechnung bezahlt dieser Umsatz?",
          en: "Which invoice or bill does this transaction pay?",
        }
      : {
          de: "Prokura findet keine Rechnung, die zu diesem Umsatz passt. Nennen Sie ihre Nummer.",
          en: "Prokura finds no invoice or bill that fits this transaction. Give its number.",
        };
  refuse("documentNeeded", message, { field: "documents", choices });
}

async function plan(context: Context, given: Given): Promise<Plan> {
  const transaction = await findLinked(context, given.transaction);
  const documents = await findDocuments(context, (given.documents ?? []) as string[], transaction.amount < 0);
  const form = formIn(documents[0]?.currency ?? "EUR", await ownPurposesOf(context), transaction.currency);
  const told = form.read(given);
  if (told.unlink) {
    const gone = await planUnlink(context, transaction, documents);
    const documentIds = gone.map(({ documentId }) => documentId);
    const card = unlinkCard(transaction, gone);
    return { transaction, card, documentIds, isUnlinked: true, carryOut: () => unlink(context, gone) };
  }
  const terms = {
    ...told,
    amount: told.amount && Math.abs(told.amount),
    fee: told.fee && Math.abs(told.fee),
  };
  const { matchedIds } = transaction;
  if (terms.fee && matchedIds.length > 0 && documents.every(({ id }) => matchedIds.includes(id))) {
    const fields = form.view(told).filter(({ path }) => path === "fee");
    const carryOut = (): Promise<void> => relink(context, transaction, terms);
    return { transaction, card: feeCard(transaction, terms.fee), fields, documentIds: matchedIds, carryOut };
  }
  if (documents.length === 0) await askWhich(context, transaction);
  const linking = await planLink(context, transaction, documents, terms);
  const numbers = documents.map(({ number }) => number).join(", ");
  const fields = [
    ...which.view({ documents: numbers }),
    ...form.view(told).filter(({ path }) => path !== "unlink"),
  ];
  const documentIds = documents.map(({ id }) => id);
  return {
    transaction,
    card: linkCard(linking),
    fields,
    documentIds,
    carryOut: () => link(context, linking),
  };
}

export const linkInvoice = defineAction({
  id: "transaction.link_invoice",
  label: { de: "Umsatz einer Rechnung zuordnen", en: "Match a transaction to an invoice" },
  summary: {
    de: "Einen Bankumsatz der Rechnung oder Eingangsrechnung zuordnen, die er bezahlt",
    en: "Match a bank transaction to the invoice or bill that it pays",
  },
  instructions:
    "Records the payment, or finds the one that was marked paid by hand. Also for part payments, refunds, credit notes and returned debits.",
  roles: bookkeepers,
  input: inputWith(formIn("EUR"), { documents: documentRefs.optional() }),
  form: async (context) => [
    ...transactionField(),
    ...which.view({}),
    ...formIn("EUR", await ownPurposesOf(context)).view({}),
  ],
  fromSentence: readLink,
  writes: true,
  risk: "medium",
  confirmation: "confirm",
  revert: restoreBooks,

  async preview(context, given) {
    const { card, fields } = await plan(context, given);
    return { ...card, fields };
  },

  async run(context, given) {
    const { transaction, card, documentIds, isUnlinked, carryOut } = await plan(context, given);
    await requireAsShown(context, undefined, card.rows);
    await carryOut();
    const documents = (await loadPayables(context, documentIds)).map(
      ({ kind, id, number, open, currency }) => ({
        ...{ number, currency, open: Math.abs(open) / 100 },
        url: context.url(`/${kind}s/${id}`),
      }),
    );
    return { ...(await outcomeOf(context, [transaction])), documents, isUnlinked };
  },

  report: ({ documents, isUnlinked, ...outcome }) => ({
    ...reportOn(
      isUnlinked
        ? { de: "Zuordnung aufgehoben", en: "Match taken away" }
        : { de: "Umsatz zugeordnet", en: "Transaction matched" },
      outcome,
    ),
    rows: documents.map(({ number, open, currency }) => ({
      label: { de: `Offen auf ${number}`, en: `Open on ${number}` },
      value: shownMoney(open, currency),
    })),
  }),
});
