import {
  type Context,
  type Describer,
  defineAction,
  field,
  noInput,
  plainForm,
  refuse,
  refuseAsNotFound,
  restoreRows,
  touchedColumns,
  verbatim,
} from "@prokura/core";
import { type Company, companies } from "@prokura/db";
import { eq } from "drizzle-orm";
import { steuernummer, vatId } from "../identifiers";

const title = { de: "Unternehmensdaten", en: "Company details" };
const optional = true;
const address = field.germanAddress({ label: { de: "Geschäftsanschrift", en: "Business address" } });

const fields = {
  name: field.text({ label: { de: "Name", en: "Name" }, autocomplete: "organization" }),
  legalForm: field.choice({
    label: { de: "Rechtsform", en: "Legal form" },
    optional,
    options: {
      ug: { label: verbatim("UG (haftungsbeschränkt)") },
      gmbh: { label: verbatim("GmbH") },
      soleTrader: { label: { de: "Einzelunternehmen", en: "Sole trader" } },
      freelancer: { label: { de: "Freier Beruf", en: "Freelancer" } },
    },
  }),
  street: { ...address.street, optional },
  postcode: { ...address.postcode, optional },
  city: { ...address.city, optional },
  email: field.email({ label: { de: "E-Mail", en: "Email" }, optional }),
  phone: field.phone({ label: { de: "Telefon", en: "Phone" }, optional }),
  website: field.text({ label: verbatim("Website"), optional }),
  registerCourt: field.text({
    label: { de: "Registergericht", en: "Register court" },
    help: { de: "Zum Beispiel Amtsgericht Dresden.", en: "Such as Amtsgericht Dresden." },
    optional,
    maxLength: 100,
  }),
  registerNumber: field.text({
    label: { de: "Registernummer", en: "Register number" },
    help: { de: "Zum Beispiel HRB 12345.", en: "Such as HRB 12345." },
    optional,
    maxLength: 30,
  }),
  taxNumber: steuernummer({
    label: { de: "Steuernummer", en: "Tax number" },
    help: {
      de: "So, wie sie im Schreiben des Finanzamts steht, oder mit 13 Ziffern.",
      en: "The Steuernummer, as it stands in the tax office's letter or in 13 digits.",
    },
    optional,
  }),
  vatId: vatId({
    label: { de: "USt-IdNr.", en: "VAT ID" },
    help: { de: "DE und neun Ziffern.", en: "DE and nine digits." },
    optional,
  }),
};

export const taxNumberFields = { taxNumber: fields.taxNumber, vatId: fields.vatId };

export const companyForm = plainForm(fields);

type Details = Pick<Company, keyof typeof fields>;

function detailsOf(values: Partial<Details>): Details {
  const names = Object.keys(fields) as (keyof Details)[];
  return Object.fromEntries(names.map((name) => [name, values[name] ?? null])) as Details;
}

export async function loadCompany({ tx, actor }: Context): Promise<Details> {
  const [company] = await tx.select().from(companies).where(eq(companies.id, actor.companyId));
  return detailsOf(company ?? refuseAsNotFound());
}

async function planUpdate(context: Context, given: Record<string, unknown>): Promise<[Details, Details]> {
  const before = await loadCompany(context);
  const after = detailsOf(companyForm.read(given, before));
  if (before.name && !after.name) {
    refuse("nameNeeded", { de: "Geben Sie einen Namen ein.", en: "Enter a name." }, { field: "name" });
  }
  return [before, after];
}

export const getCompany = defineAction({
  id: "company.get",
  label: { de: "Unternehmensdaten ansehen", en: "Look at the company details" },
  summary: {
    de: "Name, Rechtsform, Anschrift, Kontakt, Registereintrag, Steuernummer und USt-IdNr. zeigen",
    en: "Show the company's name, legal form, address, contact details, register entry, tax number and VAT ID",
  },
  input: noInput,
  writes: false,
  run: async (context) => ({ company: await loadCompany(context), url: context.url("/settings") }),
  report({ company }) {
    const rows = companyForm
      .compare({}, company)
      .flatMap(({ label, after }) => (after ? [{ label, value: after }] : []));
    const none = { de: "Noch ist nichts eingetragen.", en: "Nothing has been entered yet." };
    return rows.length > 0 ? { title, rows } : { title, remarks: [none] };
  },
});

export const updateCompany = defineAction({
  id: "company.update",
  label: { de: "Unternehmensdaten ändern", en: "Change the company details" },
  summary: {
    de: "Name, Rechtsform, Anschrift, Kontakt, Registereintrag, Steuernummer oder USt-IdNr. in den Einstellungen ändern",
    en: "Change the name, legal form, address, contact details, register entry, tax number or VAT ID in the settings",
  },
  instructions:
    "Send only what changes. Not for the answers of an incorporation. Invoicing opens once legalForm is set.",
  roles: ["owner", "member"],
  collidesWith: {
    "incorporation.update_company": {
      de: "Die Angaben für den Notar ändern, oder nur die Einstellungen hier in Prokura?",
      en: "Change the answers for the notary, or only the settings here in Prokura?",
    },
  },
  input: companyForm.input,
  form: async (context) =>
    companyForm
      .view(await loadCompany(context))
      .map((one) => ({ ...one, optional: one.optional || one.value === null })),
  writes: true,
  risk: "medium",
  confirmation: "confirm",
  revert: restoreRows,

  async preview(context, given) {
    const [before, after] = await planUpdate(context, given);
    const rows = companyForm.compare(before, after);
    if (rows.length === 0) {
      refuse("nothingToChange", {
        de: "Das steht schon so in den Einstellungen.",
        en: "The settings already say this.",
      });
    }
    return {
      title: { de: "Unternehmensdaten speichern", en: "Save the company details" },
      rows,
      consequence: {
        de: "Das ändert die Einstellungen in Prokura. Die Angaben zur Gründung bleiben, wie sie sind, und kein Register und kein Amt erfährt davon.",
        en: "This changes the settings in Prokura. The incorporation's answers stay as they are, and no register or authority is told.",
      },
      fields: companyForm.view(after).filter(({ path }) => given[path] !== undefined),
    };
  },

  async run(context, given) {
    const [, company] = await planUpdate(context, given);
    await context.tx.update(companies).set(company).where(eq(companies.id, context.actor.companyId));
    return { company };
  },
});

export const describeCompanies: Describer = async () => (change) => ({
  record: title,
  lines: companyForm.compare(...touchedColumns(change)),
});
