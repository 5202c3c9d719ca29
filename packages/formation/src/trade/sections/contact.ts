import { type Field, field } from "@prokura/core";

const optional = true;

/** What the form asks beside each of its addresses. */
export const contact: Record<"phone" | "fax" | "email" | "website", Field<string>> = {
  phone: field.phone({
    optional,
    label: { de: "Telefon", en: "Phone" },
    help: { de: "Für Rückfragen des Amts.", en: "In case the office has questions." },
  }),
  fax: field.phone({ optional, label: { de: "Fax", en: "Fax" } }),
  email: field.email({ optional, label: { de: "E-Mail", en: "Email" } }),
  website: field.text({ optional, label: { de: "Website", en: "Website" } }),
};
