import type { FilingPart } from "@prokura/core";
import {
  addressRows,
  dateRow,
  establishmentParts,
  part,
  taxNumberRow,
  textRow,
  tickRow,
  yesNoRow,
} from "../../registrations/tax";
import type { FreelancerTax } from "../sections";

const originWords = {
  new: "Neugründung",
  moved: "Verlegung",
  takenOver: "Übernahme",
  converted: "Umwandlung",
};

function registerParts({ register }: FreelancerTax): FilingPart[] {
  return part(
    "Handelsregistereintragung",
    tickRow("Eine Eintragung ist beabsichtigt", register.status === "planned", "register.status"),
    dateRow("Antrag gestellt am", register.appliedOn, "register.appliedOn"),
    yesNoRow(
      "Eintragung ist erfolgt",
      register.status === "entered",
      register.status ? "register.status" : "business.cases",
    ),
    dateRow("Eingetragen am", register.enteredOn, "register.enteredOn"),
    textRow("Amtsgericht", register.court, "register.court"),
    textRow("Registernummer", register.number, "register.number"),
  );
}

function originParts({ work, business: { origin = "new" }, predecessor }: FreelancerTax): FilingPart[] {
  return [
    ...part(
      "Gründungsform",
      textRow("Gründungsart", originWords[origin], "business.origin"),
      origin === "new"
        ? dateRow("Stichtag", work.startsOn, "work.startsOn")
        : dateRow("Stichtag", predecessor.changedOn, "predecessor.changedOn"),
    ),
    ...part(
      "Vorheriges Unternehmen",
      textRow("Vorherige(r) Inhaber(in)", predecessor.owner, "predecessor.owner"),
      textRow("Name", predecessor.name, "predecessor.name"),
      addressRows(predecessor, "predecessor"),
      taxNumberRow(predecessor.taxNumber, "predecessor"),
      textRow("USt-IdNr.", predecessor.vatId, "predecessor.vatId"),
    ),
  ];
}

function earlierParts({ earlierBusinesses }: FreelancerTax): FilingPart[] {
  const heading = "Bisherige betriebliche Verhältnisse";
  return [
    ...part(
      heading,
      yesNoRow(
        "In den letzten fünf Jahren selbständig tätig oder beteiligt",
        earlierBusinesses.length > 0,
        "business.cases",
      ),
    ),
    ...earlierBusinesses.flatMap(({ id, activity, city, from, until, taxNumber }, index) => {
      const at = `earlierBusinesses.${id}`;
      return part(
        `${heading}: Tätigkeit oder Beteiligung ${index + 1}`,
        textRow("Art", activity, `${at}.activity`),
        textRow("Ort", city, `${at}.city`),
        dateRow("Vom", from, `${at}.from`),
        dateRow("Bis", until, `${at}.until`),
        taxNumberRow(taxNumber, at),
      );
    }),
  ];
}

export function businessParts(answers: FreelancerTax): FilingPart[] {
  const { work, business, premises, management, group } = answers;
  return [
    ...part(
      "Anschrift des Unternehmens",
      textRow("Bezeichnung", business.tradeName, "business.tradeName"),
      tickRow("Die Anschrift entspricht der Wohnanschrift", business.atHome, "business.atHome"),
      addressRows(premises, "premises"),
    ),
    ...part("Abweichender Ort der Geschäftsleitung", addressRows(management, "management")),
    ...part(
      "Beginn der Tätigkeit",
      dateRow("Beginn, mit Vorbereitungshandlungen", work.startsOn, "work.startsOn"),
    ),
    ...establishmentParts(answers),
    ...registerParts(answers),
    ...originParts(answers),
    ...earlierParts(answers),
    ...part(
      "Konzernzugehörigkeit",
      textRow("Herrschendes Unternehmen", group.name, "group.name"),
      taxNumberRow(group.taxNumber, "group"),
      textRow("Registergericht und Registernummer", group.registerEntry, "group.registerEntry"),
    ),
  ];
}
