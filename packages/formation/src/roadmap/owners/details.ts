import { field, plainForm, type Values } from "@prokura/core";

/** What § 19 (1) GwG asks of a person. */
export const personFields = {
  ...field.personName({ question: { de: "Wie lautet der volle Name?", en: "What is the full name?" } }),
  birthDate: field.pastDate({ label: { de: "Geburtsdatum", en: "Date of birth" } }),
  city: field.text({ label: { de: "Wohnort", en: "Town of residence" }, maxLength: 100 }),
  country: field.country({ label: { de: "Wohnsitzland", en: "Country of residence" } }),
  nationalities: field.countries({ label: { de: "Alle Staatsangehörigkeiten", en: "All nationalities" } }),
};

export const entityFields = {
  entityName: field.text({
    label: { de: "Name der weiteren Gesellschaft", en: "Name of the further entity" },
  }),
};

export const detailFields = { ...personFields, ...entityFields };
export const detailsForm = plainForm(detailFields);
export const formOfKind = { person: plainForm(personFields), entity: plainForm(entityFields) };
export const nameFields = { person: ["firstName", "lastName"], entity: ["entityName"] };

export type Details = Values<typeof detailFields>;
