import { type ChangeLine, type Context, type Report, type Text, verbatim } from "@prokura/core";
import type { Vendor } from "@prokura/db";
import { detailsOf, type VendorDetails, vendorForm } from "./form";
import { ibanWarnings, uncheckedWords } from "./iban-standing";
import { accountsOf, vendorWarnings } from "./view";

export interface ShownVendor extends Partial<VendorDetails> {
  number: number;
  name: string;
  ibanCheckedOn?: string;
  warnings: Text[];
  url: string;
}

export const vendorNumberLabel = { de: "Lieferantennummer", en: "Vendor number" };

/** A vendor in a result, without what is empty. */
export async function shownVendor(context: Context, vendor: Vendor): Promise<ShownVendor> {
  const { id, number, name } = vendor;
  const accounts = await accountsOf(context, vendor);
  return {
    number,
    name,
    ...Object.fromEntries(Object.entries(detailsOf(vendor)).filter(([, value]) => value !== null)),
    ibanCheckedOn: vendor.iban ? accounts[0]?.checkedOn : undefined,
    warnings: [
      ...accounts.flatMap((account) => ibanWarnings(name, account)),
      ...(accounts.some(({ checkedOn }) => !checkedOn) ? [uncheckedWords(name)] : []),
      ...(await vendorWarnings(context, vendor)),
    ],
    url: context.url(`/vendors/${id}`),
  };
}

export function vendorReport(vendor: ShownVendor): Report & Required<Pick<Report, "rows">> {
  const rows = vendorForm
    .compare({}, { ...vendor, name: null })
    .flatMap(({ label, after }) => (after ? [{ label, value: after }] : []));
  return {
    title: verbatim(vendor.name),
    url: vendor.url,
    rows: [{ label: vendorNumberLabel, value: verbatim(String(vendor.number)) }, ...rows],
    remarks: vendor.warnings,
  };
}

/** The first row of a card about a vendor. */
export function vendorLine({ number }: Vendor): ChangeLine {
  return { label: vendorNumberLabel, after: verbatim(String(number)) };
}
