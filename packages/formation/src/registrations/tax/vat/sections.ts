import { type AnswersOf, field, list, section, verbatim, type Wording } from "@prokura/core";
import type { FilerKind } from "../filer";
import { choiceFields } from "./choices";
import { specialFields } from "./special-cases";
import { turnoverFields } from "./turnover";

/** Turnover stands apart and first, so that what follows from it is shown before anything is chosen. */
export function vatSections(update: Wording, kind: FilerKind) {
  return {
    turnover: section({ title: { de: "Umsatz", en: "Turnover" }, update, fields: turnoverFields }),
    vat: section({ title: { de: "Umsatzsteuer", en: "VAT" }, update, fields: choiceFields(kind) }),
    special: section({
      title: { de: "Besondere Fälle", en: "Special cases" },
      update,
      fields: specialFields,
    }),
    marketplaces: list({
      title: { de: "Online-Marktplätze", en: "Online marketplaces" },
      when: { "special.cases": "marketplaces" },
      noun: { de: "Marktplatz", en: "Marketplace" },
      addLabel: { de: "Marktplatz hinzufügen", en: "Add a marketplace" },
      maxItems: 20,
      name: ({ name }) => (name ? verbatim(name) : undefined),
      edit: { set: update },
      fields: {
        name: field.text({
          label: { de: "Name", en: "Name" },
          question: { de: "Über welchen Marktplatz verkaufen Sie?", en: "Which marketplace do you sell on?" },
          help: {
            de: "Marktplätze haften für die Umsatzsteuer ihrer Händler (§ 25e UStG).",
            en: "Marketplaces are liable for their sellers' VAT (§ 25e UStG).",
          },
        }),
        account: field.text({
          label: { de: "Konto- oder Händlername", en: "Account" },
          question: {
            de: "Unter welchem Namen verkaufen Sie dort?",
            en: "Under which name do you sell there?",
          },
          help: {
            de: "Das Finanzamt ordnet Ihnen damit die Meldungen des Marktplatzes zu.",
            en: "The tax office uses it to match the marketplace's reports to you.",
          },
        }),
      },
    }),
  };
}

export type VatAnswers = AnswersOf<ReturnType<typeof vatSections>>;
export type SpecialCase = NonNullable<VatAnswers["special"]["cases"]>[number];

export function hasCase({ special }: VatAnswers, one: SpecialCase): boolean {
  return special.cases?.includes(one) ?? false;
}
