import { type ChangeLine, type Context, defineAction, refuse, restoreRows } from "@prokura/core";
import { type Vendor, vendors } from "@prokura/db";
import { eq } from "drizzle-orm";
import { z } from "zod";
import { bookkeepers } from "../../audience";
import type { Given } from "../../bills/form";
import { requireAsShown } from "../../invoices/issuing/as-shown";
import { readVendorChange } from "../../sentences/vendors";
import { findVendor, vendorField, vendorRef } from "../find";
import { readVendor, vendorForm } from "../form";
import { shownVendor, vendorLine, vendorReport } from "../shown";

type Input = Given & { vendor: string };

interface Plan {
  vendor: Vendor;
  details: ReturnType<typeof readVendor>;
  rows: ChangeLine[];
}

async function plan(context: Context, given: Input): Promise<Plan> {
  const vendor = await findVendor(context, given.vendor);
  const details = readVendor(context, given, vendor);
  return { vendor, details, rows: [vendorLine(vendor), ...vendorForm.compare(vendor, details)] };
}

const consequences = {
  iban: {
    de: "Gefälschte Mitteilungen über ein neues Konto sind ein häufiger Betrug. An eine neue IBAN lässt sich erst überweisen, wenn jemand sie geprüft hat.",
    en: "Forged notices of a new account are a common fraud. A new IBAN cannot be paid until a person has checked it.",
  },
  other: {
    de: "Das gilt für neue Rechnungen und Überweisungen. Was gebucht ist, bleibt, wie es ist.",
    en: "This applies to new bills and transfers. What is booked stays as it is.",
  },
};

export const updateVendor = defineAction({
  id: "vendor.update",
  label: { de: "Lieferantendaten ändern", en: "Change a vendor's details" },
  summary: {
    de: "Stammdaten eines Lieferanten ändern, etwa IBAN, Anschrift oder Konditionen",
    en: "Change a supplier's details, such as IBAN, address or terms",
  },
  instructions: "Send only what changes; null clears a value.",
  roles: bookkeepers,
  input: z.strictObject({
    vendor: vendorRef,
    ...(vendorForm.input as z.ZodObject).shape,
  }) as z.ZodType<Input>,
  fromSentence: readVendorChange,
  form: async () => [
    vendorField(),
    ...vendorForm.view({}).map((one) => ({ ...one, optional: true, value: null })),
  ],
  writes: true,
  risk: "high",
  confirmation: "confirm",
  revert: restoreRows,

  async preview(context, given) {
    const { vendor, details, rows } = await plan(context, given);
    if (rows.length === 1) {
      refuse("nothingToChange", {
        de: `Das steht bei ${vendor.name} schon so.`,
        en: `The details of ${vendor.name} already say this.`,
      });
    }
    return {
      title: { de: `Daten von ${vendor.name} ändern`, en: `Change the details of ${vendor.name}` },
      rows,
      consequence: consequences[details.iban && details.iban !== vendor.iban ? "iban" : "other"],
      fields: vendorForm.view(details).filter(({ path }) => given[path] !== undefined),
    };
  },

  async run(context, given) {
    const { vendor, details, rows } = await plan(context, given);
    await requireAsShown(context, vendor.id, rows);
    await context.tx.update(vendors).set(details).where(eq(vendors.id, vendor.id));
    return shownVendor(context, { ...vendor, ...details });
  },
  report: vendorReport,
});
