import { type Context, defineAction, field, plainForm, refuse, type Text } from "@prokura/core";
import type { Receipt, Transaction } from "@prokura/db";
import { z } from "zod";
import { bookkeepers } from "../../../audience";
import { formatMoney } from "../../../paper";
import { findReceipt, pickReceipt, receiptNumber, receiptRef } from "../../../receipts/find";
import { readReceiptLink } from "../../../sentences/transactions";
import { findTransaction, transactionField, transactionRef } from "../../transactions/find";
import { outcomeOf, reportOn } from "../../transactions/outcome";
import { restoreBooks } from "../../transactions/revert";
import { transactionNumber } from "../../transactions/words";
import { candidatesForReceipt, choiceOf } from "../candidates";
import { planUnlink, unlink } from "../link";
import { billOf, linkReceipt, requirePerson } from "../link-receipt";
import { loadOneLinked } from "../load-linked";
import { unlinkReceipt } from "../receipt-links";

const form = plainForm({
  unlink: field.yesNo({
    label: { de: "Zuordnung aufheben", en: "Unlink" },
    forModel: "Takes it from this transaction, or from all",
    optional: true,
  }),
});

async function askWhich(context: Context, receipt: Receipt): Promise<never> {
  const choices = (await candidatesForReceipt(context, receipt)).map(choiceOf);
  const message =
    choices.length > 0
      ? { de: "Zu welchem Umsatz gehört dieser Beleg?", en: "Which transaction does this receipt belong to?" }
      : {
          de: "Prokura findet keinen Umsatz, der zu diesem Beleg passt. Nennen Sie seine Nummer, oder erfassen Sie eine Barzahlung von Hand.",
          en: "Prokura finds no transaction that fits this receipt. Give its number, or enter a cash payment by hand.",
        };
  refuse("transactionNeeded", message, { field: "transaction", choices });
}

async function takeOff(context: Context, receipt: Receipt, from?: Transaction): Promise<Transaction[]> {
  const losing = await unlinkReceipt(context, receipt, from && [from]);
  if (losing.length > 0) return losing;
  const bill = await billOf(context, receipt);
  if (bill && from) {
    requirePerson(context, receipt, bill);
    await unlink(context, await planUnlink(context, await loadOneLinked(context, from), [bill]));
    return [from];
  }
  const [number, other] = [receiptNumber(receipt.number), from && transactionNumber(from)];
  refuse("notLinked", {
    de: other ? `${number} hängt nicht an ${other}.` : `${number} hängt an keinem Umsatz.`,
    en: other ? `${number} is not attached to ${other}.` : `${number} is not attached to any transaction.`,
  });
}

function notesOn({ gross, currency }: Receipt, transaction: Transaction, left: Transaction[]): Text[] {
  const [numbers, total] = [
    left.map(transactionNumber).join(", "),
    formatMoney(Math.abs(gross ?? 0), transaction.currency),
  ];
  const differs =
    gross && (currency ?? "EUR") === transaction.currency && Math.abs(gross) !== Math.abs(transaction.amount);
  const notes = [
    numbers && {
      de: `Der Beleg hängt nicht mehr an ${numbers}.`,
      en: `The receipt is no longer attached to ${numbers}.`,
    },
    differs && {
      de: `Der Beleg nennt einen anderen Betrag: ${total}.`,
      en: `The receipt has another amount: ${total}.`,
    },
  ];
  return notes.flatMap((note) => note || []);
}

type Given = { receipt: string; transaction?: string } & Record<string, unknown>;

export const linkTransaction = defineAction({
  id: "receipt.link_transaction",
  label: { de: "Beleg zuordnen", en: "Attach a receipt" },
  summary: {
    de: "Einen Beleg dem passenden Bankumsatz zuordnen",
    en: "Attach a receipt to the bank transaction that it belongs to",
  },
  instructions:
    "The transaction takes the receipt's VAT. Leave out transaction to be told which fit. A receipt that is a bill needs transaction.link_invoice.",
  roles: bookkeepers,
  input: z.strictObject({
    receipt: receiptRef,
    transaction: z.preprocess((given) => given || undefined, transactionRef.optional()).optional(),
    ...(form.input as z.ZodObject).shape,
  }) as z.ZodType<Given>,
  async form(context) {
    const help = {
      de: "Seine Nummer, etwa U-12. Leer für Vorschläge.",
      en: "Its number, such as U-12. Leave empty for suggestions.",
    };
    return [
      await pickReceipt(context),
      ...transactionField().map((one) => ({ ...one, optional: true, help })),
      ...form.view({}),
    ];
  },
  fromSentence: readReceiptLink,
  writes: true,
  risk: "low",
  confirmation: "execute",
  revert: restoreBooks,

  async run(context, given) {
    const receipt = await findReceipt(context, given.receipt);
    const named = given.transaction ? await findTransaction(context, given.transaction) : undefined;
    const number = receiptNumber(receipt.number);
    if (form.read(given).unlink) {
      return {
        ...(await outcomeOf(context, await takeOff(context, receipt, named))),
        receipt: number,
        isUnlinked: true,
      };
    }
    const transaction = named ?? (await askWhich(context, receipt));
    const notes = notesOn(receipt, transaction, await linkReceipt(context, receipt, transaction));
    return { ...(await outcomeOf(context, [transaction], notes)), receipt: number, isUnlinked: undefined };
  },

  report: ({ receipt, isUnlinked, ...outcome }) =>
    reportOn(
      isUnlinked
        ? { de: `Beleg ${receipt} gelöst`, en: `Receipt ${receipt} detached` }
        : { de: `Beleg ${receipt} zugeordnet`, en: `Receipt ${receipt} attached` },
      outcome,
    ),
});
