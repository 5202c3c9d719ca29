import type { FilingPart, FilingRow } from "@prokura/core";
import {
  addressRows,
  centsRow,
  dateRow,
  nameRows,
  part,
  taxNumberRow,
  textRow,
  yesNoRow,
} from "../../registrations/tax";
import { directorDetails, type Person, percentOf } from "../derived";
import type { CorporateTax } from "../sections";

const salutations = { ms: "Frau", mr: "Herr", none: undefined };

function particularsRows(person: Person, at: string): FilingRow[] {
  return [
    ...textRow("Anrede", person.salutation && salutations[person.salutation], `${at}.salutation`),
    ...nameRows(person, at),
    ...dateRow("Geburtsdatum", person.birthDate, `${at}.birthDate`),
    ...textRow("Identifikationsnummer", person.taxId, `${at}.taxId`),
    ...taxNumberRow(person.taxNumber, at),
    ...addressRows(person, at),
  ];
}

export function directorParts(answers: CorporateTax): FilingPart[] {
  return answers.directors.flatMap((director, index) => {
    const { person, at } = directorDetails(director, answers);
    return part(`Gesetzliche Vertretung ${index + 1}`, particularsRows(person, at));
  });
}

export function shareholderParts(answers: CorporateTax): FilingPart[] {
  const holders = answers.shareholders.flatMap((holder, index) => {
    const at = `shareholders.${holder.id}`;
    return part(
      `Anteilseigner ${index + 1}`,
      textRow("Laufende Nummer", index + 1),
      textRow("Firma", holder.entityName, `${at}.entityName`),
      particularsRows(holder, at),
      centsRow("Beteiligung nominell in Euro", holder.nominal, `${at}.nominal`),
      textRow("Beteiligung in Prozent", percentOf(holder, answers), `${at}.nominal`),
    );
  });
  const { heldInTrust } = answers.trust;
  return [
    ...holders,
    ...part("Treuhand", yesNoRow("Es bestehen Treuhandverhältnisse", heldInTrust, "trust.heldInTrust")),
  ];
}
