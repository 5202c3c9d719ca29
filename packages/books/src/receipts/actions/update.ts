import { defineAction, field, plainForm } from "@prokura/core";
import { receipts } from "@prokura/db";
import { eq } from "drizzle-orm";
import { z } from "zod";
import { bookkeepers } from "../../audience";
import { restoreBooks } from "../../bank/transactions/revert";
import { corrected } from "../correct";
import { findReceipt, receiptRef } from "../find";
import { type Given, receiptForm } from "../form";
import { matchAndSort } from "../links";
import { readCorrection } from "../sentences";
import { receiptReport, shownReceipt } from "../shown";

const which = plainForm({
  receipt: field.text({
    label: { de: "Nummer des Belegs", en: "Receipt's number" },
    help: { de: "Etwa B-12.", en: "Such as B-12." },
  }),
});

export const updateReceipt = defineAction({
  id: "receipt.update",
  label: { de: "Beleg korrigieren", en: "Correct a receipt" },
  summary: {
    de: "Die Angaben eines Belegs korrigieren oder ergänzen, etwa Betrag, Datum, Händler oder Anlass",
    en: "Correct or complete a receipt's details, such as amount, date, merchant or occasion",
  },
  instructions:
    "Send only what the user says is different; null clears a value. An unsure value that is right is confirmed by the user, on the receipt's page.",
  roles: bookkeepers,
  input: z.strictObject({ receipt: receiptRef, ...(receiptForm.input as z.ZodObject).shape }) as z.ZodType<
    Given & { receipt: string }
  >,
  fromSentence: readCorrection,
  form: async () => [...which.view({}), ...receiptForm.view({})],
  writes: true,
  risk: "low",
  confirmation: "execute",
  revert: restoreBooks,

  async run(context, { receipt: ref, ...given }) {
    const before = await findReceipt(context, ref);
    const values = corrected(before, given, context.actor.via === "form");
    await context.tx.update(receipts).set(values).where(eq(receipts.id, before.id));
    await matchAndSort(context, before.id);
    return shownReceipt(context, { ...before, ...values });
  },
  report: receiptReport,
});
