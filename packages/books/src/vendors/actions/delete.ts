import { type ChangeLine, type Context, defineAction, refuse, restoreRows } from "@prokura/core";
import { bills, type Vendor, vendors } from "@prokura/db";
import { eq } from "drizzle-orm";
import { z } from "zod";
import { bookkeepers } from "../../audience";
import { requireAsShown } from "../../invoices/issuing/as-shown";
import { readOneVendor } from "../../sentences/vendors";
import { findVendor, vendorField, vendorRef } from "../find";
import { vendorForm } from "../form";
import { vendorLine } from "../shown";

async function plan(context: Context, ref: string): Promise<{ vendor: Vendor; rows: ChangeLine[] }> {
  const vendor = await findVendor(context, ref);
  const { name, iban, city } = vendor;
  if ((await context.tx.$count(bills, eq(bills.vendorId, vendor.id))) > 0) {
    refuse("vendorInUse", {
      de: `${name} lässt sich nicht löschen, weil es dazu Eingangsrechnungen gibt. Ist der Lieferant doppelt angelegt, ordnen Sie diese zuerst dem anderen zu.`,
      en: `${name} cannot be deleted, because there are bills from them. If the vendor is there twice, first move these to the other.`,
    });
  }
  return { vendor, rows: [vendorLine(vendor), ...vendorForm.compare({ name, iban, city }, {})] };
}

export const deleteVendor = defineAction({
  id: "vendor.delete",
  label: { de: "Lieferanten löschen", en: "Delete a vendor" },
  summary: {
    de: "Einen Lieferanten aus dem Verzeichnis löschen",
    en: "Delete a supplier from the directory",
  },
  instructions: "Only one without bills.",
  roles: bookkeepers,
  input: z.strictObject({ vendor: vendorRef }),
  fromSentence: readOneVendor,
  form: async () => [vendorField()],
  writes: true,
  risk: "medium",
  confirmation: "confirm",
  revert: restoreRows,

  async preview(context, input) {
    const { vendor, rows } = await plan(context, input.vendor);
    return {
      title: { de: `${vendor.name} löschen`, en: `Delete ${vendor.name}` },
      rows,
      consequence: {
        de: "Der Lieferant wird aus der Liste gelöscht. Seine Angaben bleiben im Verlauf, wo sich das zurücknehmen lässt.",
        en: "The vendor is deleted from the list. Their details stay in the history, where this can be undone.",
      },
    };
  },

  async run(context, input) {
    const { vendor, rows } = await plan(context, input.vendor);
    await requireAsShown(context, vendor.id, rows);
    await context.tx.delete(vendors).where(eq(vendors.id, vendor.id));
    return { deleted: vendor.name, url: context.url("/vendors") };
  },
  report: ({ deleted, url }) => ({
    title: { de: `${deleted} ist gelöscht`, en: `${deleted} is deleted` },
    url,
  }),
});
