import { type Context, type Describer, rowIdsOf, type Text, touchedColumns, verbatim } from "@prokura/core";
import { type ibanChecks, type Vendor, vendors } from "@prokura/db";
import { inArray } from "drizzle-orm";
import { rowLine, wholeRow } from "../bills/describer";
import { billLabels } from "../bills/words";
import { vendorForm } from "./form";
import { formatIban } from "./iban-standing";

type Check = typeof ibanChecks.$inferSelect;

async function loadNames({ tx }: Context, ids: string[]): Promise<Map<unknown, string>> {
  const rows = await tx
    .select({ id: vendors.id, name: vendors.name })
    .from(vendors)
    .where(inArray(vendors.id, ids));
  return new Map(rows.map(({ id, name }) => [id, name]));
}

const titleOf = (name?: string): Text => (name ? verbatim(name) : billLabels.vendor);

export const describeVendors: Describer = async (context, changes) => {
  const names = await loadNames(context, rowIdsOf(changes));
  return (change) => ({
    record: titleOf(wholeRow<Vendor>(change).name ?? names.get(change.rowId)),
    lines: vendorForm.compare(...touchedColumns(change)),
  });
};

export const describeIbanChecks: Describer = async (context, changes) => {
  const names = await loadNames(
    context,
    changes.flatMap((change) => wholeRow<Check>(change).vendorId ?? []),
  );
  return (change) => {
    const { vendorId, iban = "" } = wholeRow<Check>(change);
    const label = { de: "Geprüfte IBAN", en: "Checked IBAN" };
    return { record: titleOf(names.get(vendorId)), lines: [rowLine(change, label, formatIban(iban))] };
  };
};
