import {
  address,
  date,
  group,
  implied,
  name,
  type Placing,
  repeated,
  text,
} from "../../registrations/elster";
import { directorDetails, type Person, percentOf } from "../derived";
import type { CorporateTax, Shareholder } from "../sections";

function identity(person: Person, at: string): Placing[] {
  return [
    ...name(person, at),
    ...date("GebDat", person.birthDate, `${at}.birthDate`),
    ...text("PersIdNr", person.taxId, `${at}.taxId`),
    ...implied(`${at}.hasTaxId`),
  ];
}

export function directors(answers: CorporateTax): Placing[] {
  return repeated("Vertreter", answers.directors, (director) => {
    const { person, at } = directorDetails(director, answers);
    return [
      implied(`directors.${director.id}.shareholder`),
      identity(person, at),
      text("StNr", person.taxNumber, `${at}.taxNumber`),
      address(person, at),
    ];
  });
}

function holder(given: Shareholder, at: string): Placing[] {
  const [element, named] =
    given.kind === "entity"
      ? ["NNatPers", text("Firmenname", given.entityName, `${at}.entityName`)]
      : ["NatPers", identity(given, at)];
  const taxNumber = text("Ordnungskriterium/StNr", given.taxNumber, `${at}.taxNumber`);
  return group(element, implied(`${at}.kind`), named, address(given, at), taxNumber);
}

export function shareholders(answers: CorporateTax): Placing[] {
  return group(
    "Gesellschafter",
    repeated("Anteilseigner", answers.shareholders, (given, position) => {
      const at = `shareholders.${given.id}`;
      return [
        text("ZeichnerNummer", position),
        holder(given, at),
        text("Beteiligung/Nominal", ((given.nominal ?? 0) / 100).toFixed(2), `${at}.nominal`),
        text("Beteiligung/ProzentAnteil", percentOf(given, answers)?.replace(",", "."), `${at}.nominal`),
      ];
    }),
    text("Treuhandverhaeltnisse/Treuhand", String(answers.trust.heldInTrust === true), "trust.heldInTrust"),
  );
}
