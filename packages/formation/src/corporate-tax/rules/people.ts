import type { Day, Note } from "@prokura/core";
import { isMinor, nameOf } from "../../incorporation/people";
import { isSamePerson } from "../../registrations/known";
import { directorDetails, type Person } from "../derived";
import type { CorporateTax } from "../sections";

/** Everyone whose details are asked, with their path. */
function everyone({ shareholders, directors }: CorporateTax): { at: string; person: Person }[] {
  const outsiders = directors.filter(({ shareholder }) => shareholder === "other");
  return [
    ...shareholders.map((person) => ({ at: `shareholders.${person.id}`, person })),
    ...outsiders.map((person) => ({ at: `directors.${person.id}`, person })),
  ];
}

export function* identityRules(answers: CorporateTax): Generator<Note> {
  const listed = everyone(answers);
  for (const [index, { at, person }] of listed.entries()) {
    const [earlier, name] = [listed.slice(0, index), nameOf(person)];
    const namesake = earlier.find((other) => person.birthDate && isSamePerson(other.person, person));
    const sharer = earlier.find((other) => person.taxId && other.person.taxId === person.taxId);
    if (namesake) {
      yield {
        code: "personTwice",
        level: "blocks",
        at,
        fixes: [at.startsWith("directors") ? `${at}.shareholder` : `${at}.firstName`],
        message: {
          de: `${name} ist zweimal erfasst. Fassen Sie Anteile in einem Eintrag zusammen, und wählen Sie einen Gesellschafter als Geschäftsführer aus der Liste.`,
          en: `${name} is entered twice. Put their shares in one entry, and pick a shareholder from the list to make them a director.`,
        },
      };
    } else if (sharer) {
      yield {
        code: "taxIdTwice",
        level: "blocks",
        at: `${at}.taxId`,
        fixes: [`${sharer.at}.taxId`],
        message: {
          de: `${name} und ${nameOf(sharer.person)} haben hier dieselbe IdNr. Jeder Mensch hat seine eigene, auch Ehegatten.`,
          en: `${name} and ${nameOf(sharer.person)} have the same tax ID here. Everyone has their own, spouses too.`,
        },
      };
    }
  }
}

/** § 6 (2) GmbHG */
export function* directorRules(answers: CorporateTax, today: Day): Generator<Note> {
  const seen = new Set<string>();
  for (const director of answers.directors) {
    const { at: details, person } = directorDetails(director, answers);
    const [at, name] = [`directors.${director.id}.shareholder`, nameOf(person)];
    if (seen.has(details)) {
      const message = {
        de: `${name} ist zweimal als Geschäftsführer genannt. Entfernen Sie einen der Einträge.`,
        en: `${name} is named as a director twice. Remove one of the entries.`,
      };
      yield { code: "directorTwice", level: "blocks", at, message };
    } else if (isMinor(person, today)) {
      const message = {
        de: `${name} wäre noch nicht 18 und könnte nicht Geschäftsführer sein. Prüfen Sie das Geburtsdatum.`,
        en: `${name} would not yet be 18, and so could not be a director. Check the date of birth.`,
      };
      yield { code: "directorIsMinor", level: "blocks", at, fixes: [`${details}.birthDate`], message };
    }
    seen.add(details);
  }
}
