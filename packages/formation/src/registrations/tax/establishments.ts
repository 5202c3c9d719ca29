import { type AnswersOf, type FilingPart, field, list, verbatim, type Wording } from "@prokura/core";
import { addressRows, part, textRow } from "./rows";

/** The gate, for a section that comes before the list. */
export const furtherEstablishments = field.yesNo({
  label: { de: "Weitere Betriebsstätten", en: "Further establishments" },
  question: {
    de: "Gibt es weitere Betriebsstätten, etwa eine Filiale, eine Werkstatt oder ein Lager?",
    en: "Are there further establishments, such as a branch, a workshop or a warehouse?",
  },
  help: {
    de: "Feste Einrichtungen an einer anderen Anschrift. Die Gewerbesteuer wird auf ihre Gemeinden verteilt.",
    en: "Fixed premises at another address. Trade tax is shared among their municipalities.",
  },
  cues: ["betriebsstätte", "betriebsstätten", "filiale", "branch"],
});

/** `gate` is the path at which `furtherEstablishments` stands. */
export function establishmentSections(update: Wording, gate: string) {
  return {
    establishments: list({
      title: { de: "Weitere Betriebsstätten", en: "Further establishments" },
      when: { [gate]: true },
      noun: { de: "Betriebsstätte", en: "Establishment" },
      addLabel: { de: "Betriebsstätte hinzufügen", en: "Add an establishment" },
      maxItems: 20,
      name: ({ name }) => (name ? verbatim(name) : undefined),
      edit: { set: update },
      fields: {
        name: field.text({
          label: { de: "Bezeichnung", en: "Name" },
          question: { de: "Wie heißt die Betriebsstätte?", en: "What is the establishment called?" },
          help: {
            de: "Damit das Finanzamt sie auseinanderhält, zum Beispiel Lager Leipzig.",
            en: "So that the tax office can tell them apart, such as Lager Leipzig.",
          },
        }),
        ...field.address({
          label: { de: "Anschrift", en: "Address" },
          question: { de: "Wo liegt die Betriebsstätte?", en: "Where is the establishment?" },
          help: {
            de: "Sie bestimmt, welche Gemeinde oder welcher Staat mitbesteuert.",
            en: "It decides which municipality or country shares in the tax.",
          },
        }),
      },
    }),
  };
}

export type EstablishmentAnswers = AnswersOf<ReturnType<typeof establishmentSections>>;

export function establishmentParts({ establishments }: EstablishmentAnswers): FilingPart[] {
  return establishments.flatMap((site, index) =>
    part(
      `Betriebsstätte ${index + 1}`,
      textRow("Bezeichnung", site.name, `establishments.${site.id}.name`),
      addressRows(site, `establishments.${site.id}`),
    ),
  );
}
