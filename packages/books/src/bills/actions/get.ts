import { defineAction } from "@prokura/core";
import { z } from "zod";
import { readOneBill } from "../../sentences/bills";
import { billField, billRef, findBill } from "../find";
import { billReport, shownBill } from "../shown";

export const getBill = defineAction({
  id: "bill.get",
  label: { de: "Eingangsrechnung ansehen", en: "Look at a bill" },
  summary: {
    de: "Eine einzelne Eingangsrechnung mit Betrag, Fälligkeit, Skonto und Status ansehen",
    en: "Show one incoming bill with its amount, due date, discount and status",
  },
  input: z.strictObject({ bill: billRef }),
  fromSentence: readOneBill,
  form: async (context) => [await billField(context)],
  writes: false,
  run: async (context, { bill }) => shownBill(context, (await findBill(context, bill)).id),
  report: billReport,
});
