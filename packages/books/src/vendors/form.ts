import { iban } from "@prokura/accounts/identifiers";
import { type Context, field, plainForm, refuse, verbatim } from "@prokura/core";
import type { Vendor } from "@prokura/db";
import { partyKeyOf } from "../bank/transactions/party-key";
import { billCategory } from "../bills/category";
import type { Given } from "../bills/form";
import { clientFields } from "../clients/form";
import { countryOfVatId } from "../clients/vat-id";
import { ibanSource } from "./store";

const optional = true;
const { email, country, street, postcode, city, vatId, paymentDays } = clientFields;

const fields = {
  name: field.text({
    label: verbatim("Name"),
    help: {
      de: "So, wie das Konto geführt wird: Die Bank vergleicht ihn mit der IBAN.",
      en: "As on their account: the bank compares it with the IBAN.",
    },
  }),
  iban: { ...iban({ label: verbatim("IBAN"), optional }), autocomplete: "off" },
  email,
  country,
  street,
  postcode,
  city,
  vatId,
  paymentDays: {
    ...paymentDays,
    help: { de: "Für Rechnungen, die keines nennen.", en: "For bills that name no due date." },
  },
  category: {
    ...billCategory,
    label: { de: "Übliche Kategorie", en: "Usual category" },
    schema: { type: "string" as const },
  },
  notes: field.text({ label: { de: "Notizen", en: "Notes" }, optional, maxLength: 2000 }),
};

export const vendorForm = plainForm(fields);

export type VendorDetails = Pick<Vendor, keyof typeof fields>;

export function detailsOf(values: Partial<VendorDetails>): VendorDetails {
  const names = Object.keys(fields) as (keyof VendorDetails)[];
  return Object.fromEntries(names.map((name) => [name, values[name] ?? null])) as VendorDetails;
}

/** What is given, laid over what there is, with the columns that follow from it. */
export function readVendor(
  context: Context,
  given: Given,
  current?: Vendor,
): VendorDetails & Pick<Vendor, "nameKey" | "ibanFrom"> {
  const implied = typeof given.vatId === "string" && !current ? countryOfVatId(given.vatId) : undefined;
  const details = detailsOf(vendorForm.read({ ...given, country: given.country ?? implied }, current));
  if (!details.name)
    refuse("nameNeeded", { de: "Geben Sie einen Namen ein.", en: "Enter a name." }, { field: "name" });
  return {
    ...details,
    nameKey: partyKeyOf(details.name),
    ibanFrom: ibanSource(context, details.iban, current),
  };
}
