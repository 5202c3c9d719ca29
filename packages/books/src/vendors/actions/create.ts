import { defineAction, restoreRows } from "@prokura/core";
import { bookkeepers } from "../../audience";
import { readNewVendor } from "../../sentences/vendors";
import { readVendor, vendorForm } from "../form";
import { shownVendor, vendorReport } from "../shown";
import { addVendor } from "../store";

export const createVendor = defineAction({
  id: "vendor.create",
  label: { de: "Lieferanten anlegen", en: "Add a vendor" },
  summary: {
    de: "Einen neuen Lieferanten oder Dienstleister anlegen",
    en: "Add a new supplier or service provider",
  },
  instructions: "Only the name is needed. The country decides on reverse charge. Pass on `warnings`.",
  roles: bookkeepers,
  input: vendorForm.input,
  fromSentence: readNewVendor,
  form: async () => vendorForm.view({}),
  writes: true,
  risk: "low",
  confirmation: "execute",
  revert: restoreRows,
  run: async (context, given) => shownVendor(context, await addVendor(context, readVendor(context, given))),
  report: vendorReport,
});
