import { type Card, type Context, defineAction, refuse, type Text, verbatim } from "@prokura/core";
import { proposals, type Receipt, receipts } from "@prokura/db";
import { eq } from "drizzle-orm";
import { z } from "zod";
import { bookkeepers } from "../../audience";
import { unlinkReceipt } from "../../bank/matching/receipt-links";
import { restoreBooks } from "../../bank/transactions/revert";
import { transactionNumber } from "../../bank/transactions/words";
import { billNumber } from "../../bills/find";
import { compareReceipts } from "../describer";
import { findReceipt, pickReceipt, receiptNumber, receiptRef } from "../find";
import { linksOfReceipt, type ReceiptLinks } from "../links";
import { readWhichReceipt } from "../sentences";
import { receiptWords } from "../words";

const titleOf = ({ number }: Receipt): Text => ({
  de: `Beleg ${receiptNumber(number)} löschen`,
  en: `Delete receipt ${receiptNumber(number)}`,
});

async function deletable(context: Context, ref: string): Promise<ReceiptLinks & { receipt: Receipt }> {
  const receipt = await findReceipt(context, ref);
  const links = await linksOfReceipt(context, receipt.id);
  if (!links.bill) return { receipt, ...links };
  refuse("receiptOfBill", {
    de: `Das ist der Beleg der Eingangsrechnung ${billNumber(links.bill)}. Löschen Sie zuerst diese.`,
    en: `This is the document of the bill ${billNumber(links.bill)}. Delete that first.`,
  });
}

/** While a card waits, a merchant's name may come to mean another receipt. */
async function requireAsShown({ tx, entry }: Context, receipt: Receipt): Promise<void> {
  if (!entry?.proposalId) return;
  const [shown] = await tx.select().from(proposals).where(eq(proposals.id, entry.proposalId));
  if ((shown?.card as Card | undefined)?.title.en === titleOf(receipt).en) return;
  refuse("conflict", {
    de: "Damit ist inzwischen ein anderer Beleg gemeint. Es wurde nichts gelöscht.",
    en: "This has come to mean another receipt. Nothing was deleted.",
  });
}

export const deleteReceipt = defineAction({
  id: "receipt.delete",
  label: { de: "Beleg löschen", en: "Delete a receipt" },
  summary: { de: "Einen hochgeladenen Beleg löschen", en: "Delete an uploaded receipt" },
  roles: bookkeepers,
  input: z.strictObject({ receipt: receiptRef }),
  fromSentence: readWhichReceipt,
  form: async (context) => [await pickReceipt(context)],
  writes: true,
  risk: "medium",
  confirmation: "confirm",
  revert: restoreBooks,

  async preview(context, input) {
    const { receipt, transactions } = await deletable(context, input.receipt);
    const { fileName, merchant, issuedOn, gross, currency } = receipt;
    const linked = transactions.map(transactionNumber).join(", ");
    const unlinked = linked
      ? {
          de: ` ${linked} steht dann ohne ihn da, was die Vorsteuer ändern kann.`,
          en: ` That leaves ${linked} without it, which may change the input tax.`,
        }
      : verbatim("");
    return {
      title: titleOf(receipt),
      rows: [
        ...compareReceipts({ fileName, merchant, issuedOn, gross, currency }, {}),
        ...(linked ? [{ label: receiptWords.belongsTo, before: verbatim(linked) }] : []),
      ],
      consequence: {
        de: `Der Beleg wird aus der Liste gelöscht.${unlinked.de} Seine Datei bleibt gespeichert, sodass sich das im Verlauf zurücknehmen lässt.`,
        en: `The receipt is deleted from the list.${unlinked.en} Its file stays stored, so that this can be undone in the history.`,
      },
    };
  },

  async run(context, input) {
    const { receipt } = await deletable(context, input.receipt);
    await requireAsShown(context, receipt);
    await unlinkReceipt(context, receipt);
    await context.tx.delete(receipts).where(eq(receipts.id, receipt.id));
    return { deleted: receiptNumber(receipt.number), url: context.url("/receipts") };
  },
  report: ({ deleted, url }) => ({
    title: { de: `Beleg ${deleted} ist gelöscht`, en: `Receipt ${deleted} is deleted` },
    url,
  }),
});
