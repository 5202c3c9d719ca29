import type { FilingPart, FilingRow } from "@prokura/core";
import {
  addressRows,
  adviserParts,
  bankParts,
  contactRows,
  dateRow,
  nameRows,
  part,
  taxNumberRow,
  textRow,
  tickRow,
  yesNoRow,
} from "../../registrations/tax";
import type { FreelancerTax } from "../sections";
import { religions } from "../sections/religion";

const salutations = { ms: "Frau", mr: "Herr", none: undefined };

const statusWords = {
  single: "Ledig",
  married: "Verheiratet oder verpartnert",
  separated: "Dauernd getrennt lebend",
  divorced: "Geschieden",
  widowed: "Verwitwet",
};

/** `taxNumber` stands between the IdNr. and the religion. */
function identityRows(
  who: FreelancerTax["person" | "spouse"],
  at: string,
  taxNumber: FilingRow[] = [],
): FilingRow[] {
  const religion = who.religion && religions[who.religion];
  return [
    ...textRow("Anrede", who.salutation && salutations[who.salutation], `${at}.salutation`),
    ...nameRows(who, at),
    ...textRow("Geburtsname", who.birthName, `${at}.birthName`),
    ...dateRow("Geburtsdatum", who.birthDate, `${at}.birthDate`),
    ...textRow("Ausgeübter Beruf", who.occupation, `${at}.occupation`),
    ...textRow("Identifikationsnummer", who.taxId, `${at}.taxId`),
    ...taxNumber,
    ...textRow("Religion", religion?.label.de, `${at}.religion`),
  ];
}

function accountParts({ bank, businessBank }: FreelancerTax): FilingPart[] {
  if (!businessBank.iban) return bankParts(bank, "bank", "Bankverbindung für alle Steuererstattungen");
  return [
    ...bankParts(bank, "bank", "Bankverbindung für Personensteuern"),
    ...bankParts(businessBank, "businessBank", "Bankverbindung für Betriebssteuern"),
  ];
}

export function generalParts(answers: FreelancerTax): FilingPart[] {
  const { office, work, person, taxHistory, earlierHome, spouse, spouseHome } = answers;
  const { maritalStatus = "single" } = person;
  const taxNumber = taxNumberRow(taxHistory.taxNumber, "taxHistory");
  return [
    ...part(
      "Finanzamt",
      textRow("Finanzamt", office.taxOffice, "office.taxOffice"),
      textRow("Finanzamtsnummer", office.taxOfficeNumber, "office.taxOfficeNumber"),
      tickRow("Neue Steuernummer beantragen", !taxHistory.taxNumber, "taxHistory.hasTaxNumber"),
    ),
    ...part(
      "Steuerpflichtige(r)",
      identityRows(person, "person", taxNumber),
      textRow("Wirtschafts-Identifikationsnummer", taxHistory.businessId, "taxHistory.businessId"),
      addressRows(person, "person"),
      textRow("Familienstand", statusWords[maritalStatus], "person.maritalStatus"),
      dateRow(`${statusWords[maritalStatus]} seit`, person.maritalStatusSince, "person.maritalStatusSince"),
    ),
    ...part(
      "Ehegatte oder eingetragene(r) Lebenspartner(in)",
      identityRows(spouse, "spouse"),
      addressRows(spouseHome, "spouseHome"),
    ),
    ...part("Kommunikationsverbindungen", contactRows(person, "person")),
    ...part("Art der Tätigkeit", textRow("Genaue Bezeichnung", work.activity, "work.activity")),
    ...accountParts(answers),
    ...adviserParts(answers),
    ...part(
      "Bisherige persönliche Verhältnisse",
      dateRow("Zugezogen am", earlierHome.movedOn, "earlierHome.movedOn"),
      addressRows(earlierHome, "earlierHome"),
      yesNoRow(
        "In den letzten drei Jahren zur Einkommensteuer erfasst",
        taxHistory.hasTaxNumber,
        "taxHistory.hasTaxNumber",
      ),
      taxNumber,
    ),
  ];
}
