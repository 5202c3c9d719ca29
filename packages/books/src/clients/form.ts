import { type Field, field, plainForm, refuse, verbatim } from "@prokura/core";
import type { Client } from "@prokura/db";
import { readLeitwegId } from "./leitweg-id";
import { clientVatId, countryOfVatId } from "./vat-id";

const optional = true;
const address = field.address({ label: { de: "Rechnungsanschrift", en: "Billing address" } });
const reference = field.text({
  label: { de: "Käuferreferenz oder Leitweg-ID", en: "Buyer reference or Leitweg-ID" },
  help: {
    de: "Steht auf jeder Rechnung. Behörden nennen ihre Leitweg-ID im Auftrag.",
    en: "Goes on every invoice. Authorities give their Leitweg-ID with the order.",
  },
  cues: ["leitweg id", "leitweg"],
  optional,
  maxLength: 100,
});
const buyerReference: Field<string> = {
  ...reference,
  read(given, around) {
    const typed = reference.read(given, around);
    return around.answer("kind") === "authority" ? readLeitwegId(typed) : typed;
  },
};

const fields = {
  name: field.text({
    label: verbatim("Name"),
    help: { de: "So, wie er auf Rechnungen stehen soll.", en: "As it should appear on invoices." },
  }),
  kind: field.choice({
    label: { de: "Art", en: "Kind" },
    default: { value: "business" },
    options: {
      business: { label: { de: "Unternehmen", en: "Business" }, cues: ["geschäftskunde", "firmenkunde"] },
      consumer: { label: { de: "Privatperson", en: "Consumer" }, cues: ["privat", "privatkunde", "private"] },
      authority: { label: { de: "Behörde", en: "Authority" } },
    },
  }),
  contactName: field.text({ label: { de: "Ansprechperson", en: "Contact name" }, optional }),
  email: field.email({ label: { de: "E-Mail", en: "Email" }, optional }),
  phone: field.phone({ label: { de: "Telefon", en: "Phone" }, optional }),
  country: address.country,
  // The browser would fill in the user's own address.
  street: { ...address.street, optional, autocomplete: "off" },
  postcode: { ...address.postcode, optional, autocomplete: "off" },
  city: { ...address.city, optional, autocomplete: "off" },
  vatId: clientVatId({
    label: { de: "USt-IdNr.", en: "VAT ID" },
    help: {
      de: "Prokura prüft nur die Form. Ob sie gilt, bestätigt das Bundeszentralamt für Steuern.",
      en: "Prokura checks only its form. The Federal Central Tax Office can confirm that it is valid.",
    },
    optional,
  }),
  buyerReference,
  language: field.choice({
    label: { de: "Sprache der Belege", en: "Language of documents" },
    default: { value: "de" },
    options: {
      de: { label: { de: "Deutsch", en: "German" } },
      en: { label: { de: "Englisch", en: "English" } },
    },
  }),
  format: field.choice({
    label: { de: "Rechnungsformat", en: "Invoice format" },
    help: { de: "Behörden verlangen meist XRechnung.", en: "Authorities mostly require XRechnung." },
    default: { value: "zugferd" },
    options: {
      zugferd: { label: verbatim("PDF (ZUGFeRD)") },
      xrechnung: { label: verbatim("XRechnung") },
    },
  }),
  paymentDays: field.count({
    label: { de: "Zahlungsziel in Tagen", en: "Days to pay" },
    help: { de: "Leer: wie in den Einstellungen.", en: "Empty: as in the settings." },
    cues: ["zahlungsziel", "payment terms"],
    optional,
    max: 365,
  }),
  notes: field.text({
    label: { de: "Notizen", en: "Notes" },
    help: { de: "Der Kunde sieht sie nicht.", en: "The client does not see them." },
    optional,
    maxLength: 2000,
  }),
};

export const clientFields = fields;
export const clientForm = plainForm(fields);

export const splitAddress = (line: string): Record<string, string> => address.street.group?.split(line) ?? {};

export type ClientDetails = Pick<Client, keyof typeof fields>;
export type Given = Record<string, unknown>;

export function detailsOf(values: Partial<ClientDetails>): ClientDetails {
  const names = Object.keys(fields) as (keyof ClientDetails)[];
  return Object.fromEntries(names.map((name) => [name, values[name] ?? null])) as ClientDetails;
}

/** What is given, laid over what there is. A VAT ID must fit a new country, and a reference a new authority. */
export function readDetails(given: Given, current?: ClientDetails): ClientDetails {
  const country = typeof given.vatId === "string" && !current ? countryOfVatId(given.vatId) : undefined;
  const values = clientForm.read(
    {
      ...(given.country !== undefined && { vatId: current?.vatId, postcode: current?.postcode }),
      ...(given.kind !== undefined && { buyerReference: current?.buyerReference }),
      ...given,
      country: given.country ?? country,
    },
    current,
  );
  if (!values.name) {
    refuse("nameNeeded", { de: "Geben Sie einen Namen ein.", en: "Enter a name." }, { field: "name" });
  }
  const becomesAuthority = values.kind === "authority" && current?.kind !== "authority";
  return detailsOf({ ...values, ...(becomesAuthority && !given.format && { format: "xrechnung" }) });
}
