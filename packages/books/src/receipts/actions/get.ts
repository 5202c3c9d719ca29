import { defineAction } from "@prokura/core";
import { z } from "zod";
import { findReceipt, pickReceipt, receiptRef } from "../find";
import { readWhichReceipt } from "../sentences";
import { receiptReport, shownReceipt } from "../shown";

const mostLines = 10;

export const getReceipt = defineAction({
  id: "receipt.get",
  label: { de: "Beleg ansehen", en: "Look at a receipt" },
  summary: {
    de: "Einen einzelnen Beleg mit den erkannten Angaben und der Originaldatei ansehen",
    en: "Look at one receipt with the values read from it and its original file",
  },
  input: z.strictObject({ receipt: receiptRef }),
  fromSentence: readWhichReceipt,
  form: async (context) => [await pickReceipt(context)],
  writes: false,

  async run(context, input) {
    const receipt = await findReceipt(context, input.receipt);
    const { lines } = receipt.reading;
    return {
      ...(await shownReceipt(context, receipt)),
      lines: lines
        .slice(0, mostLines)
        .map(({ description, net }) => ({ description: description.slice(0, 120), net: net / 100 })),
      moreLines: lines.length > mostLines ? lines.length - mostLines : undefined,
    };
  },
  report: receiptReport,
});
