import { type Button, type Report, type Text, verbatim } from "@prokura/core";
import type { Office, OfficeKind } from "@prokura/db";
import type { Found } from "./search-offices";

/** The fields that a chosen office fills. */
export const officeFieldNames = {
  taxOffice: { name: "taxOffice", number: "taxOfficeNumber" },
  tradeOffice: { name: "tradeOffice", number: "municipalityKey" },
} as const;

const words: Record<OfficeKind, Record<"title" | "noList" | "typeIt" | "unchecked", Text>> = {
  taxOffice: {
    title: { de: "Finanzämter zur Auswahl", en: "Tax offices to choose from" },
    noList: {
      de: "Diese Installation hat keine Liste der Finanzämter.",
      en: "This installation has no list of tax offices.",
    },
    typeIt: {
      de: "Suchen Sie Ihr Finanzamt auf bzst.de, und tragen Sie Namen und vierstellige Nummer selbst ein.",
      en: "Look up your tax office on bzst.de, and enter its name and four-digit number yourself.",
    },
    unchecked: {
      de: "Die Liste kennt Anschriften, aber keine Bezirke: Welches Amt für Sie zuständig ist, zeigt die Finanzamtsuche auf bzst.de. Für Gesellschaften haben Berlin, München und Stuttgart eigene Finanzämter für Körperschaften.",
      en: "The list has addresses but no districts: the tax office search on bzst.de shows which office is responsible for you. Berlin, Munich and Stuttgart have special offices for companies (Körperschaften).",
    },
  },
  tradeOffice: {
    title: { de: "Gewerbeämter zur Auswahl", en: "Trade offices to choose from" },
    noList: {
      de: "Diese Installation hat keine Liste der Gewerbeämter.",
      en: "This installation has no list of trade offices.",
    },
    typeIt: {
      de: "Die Website Ihrer Gemeinde nennt das Gewerbeamt. Tragen Sie es selbst ein.",
      en: "Your municipality's website names its trade office. Enter it yourself.",
    },
    unchecked: {
      de: "Die Liste kennt Anschriften, aber keine Bezirke: Welches Amt für Ihre Betriebsstätte zuständig ist, sagt Ihnen die Gemeinde.",
      en: "The list has addresses but no districts: your municipality can tell you which office is responsible for your premises.",
    },
  },
};

export function officeRemarks(kind: OfficeKind, { hasList, offices, more, onlyNearby }: Found): Text[] {
  const { noList, typeIt, unchecked } = words[kind];
  if (!hasList) return [noList, typeIt];
  if (offices.length === 0) {
    const nothing = {
      de: "In der Liste passt nichts. Versuchen Sie es mit Ort oder Postleitzahl.",
      en: "Nothing in the list matches. Try a town or a postcode.",
    };
    return [nothing, typeIt];
  }
  const narrow = {
    de: `Weitere Treffer: ${more}. Suchen Sie mit einem Wort aus dem Namen des Amts.`,
    en: `Further matches: ${more}. Search with a word from the office's name.`,
  };
  const nearby = {
    de: "Das sind die Ämter mit der ähnlichsten Postleitzahl.",
    en: "These are the offices with the closest postcodes.",
  };
  if (onlyNearby) return [nearby, unchecked];
  return more > 0 ? [unchecked, narrow] : [unchecked];
}

export function officeReport(kind: OfficeKind, sectionKey: string, found: Found): Report {
  const fields = officeFieldNames[kind];
  const button = ({ name, number, street, postcode, city, phone, email }: Office): Button => ({
    label: verbatim(name),
    detail: verbatim(
      [
        number,
        street,
        [postcode, city].join(" ").trim(),
        phone && `Tel. ${phone}`,
        kind === "tradeOffice" && email,
      ]
        .filter(Boolean)
        .join(" · "),
    ),
    command: {
      answers: { [`${sectionKey}.${fields.name}`]: name, [`${sectionKey}.${fields.number}`]: number },
    },
  });
  return {
    title: words[kind].title,
    buttons: found.offices.map(button),
    remarks: officeRemarks(kind, found),
  };
}
