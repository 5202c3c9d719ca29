import { defineAction } from "@prokura/core";
import { z } from "zod";
import { readBills, totalOfBills } from "../../bills/list";
import { billTable, briefBill, byCurrency, totalRows } from "../../bills/shown";
import { billLabels } from "../../bills/words";
import { readOneVendor } from "../../sentences/vendors";
import { findVendor, vendorField, vendorRef } from "../find";
import { shownVendor, vendorReport } from "../shown";

const mostBills = 5;

export const getVendor = defineAction({
  id: "vendor.get",
  label: { de: "Lieferanten ansehen", en: "Look at a vendor" },
  summary: {
    de: "Stammdaten eines Lieferanten ansehen: Anschrift, IBAN, Konditionen",
    en: "Show one supplier's details: address, IBAN, terms",
  },
  instructions: "Also gives what is owed to them and their latest bills.",
  input: z.strictObject({ vendor: vendorRef }),
  fromSentence: readOneVendor,
  form: async () => [vendorField()],
  writes: false,

  async run(context, input) {
    const vendor = await findVendor(context, input.vendor);
    const { bills } = await readBills(context, { status: "all", vendorId: vendor.id }, mostBills);
    return {
      ...(await shownVendor(context, vendor)),
      open: byCurrency(await totalOfBills(context, { status: "open", vendorId: vendor.id }, "open")),
      latestBills: bills.map((bill) => briefBill(context, bill)),
    };
  },

  report(vendor) {
    const { rows, ...head } = vendorReport(vendor);
    return {
      ...head,
      table: billTable(vendor.latestBills),
      rows: [...rows, ...totalRows(billLabels.open, vendor.open)],
    };
  },
});
