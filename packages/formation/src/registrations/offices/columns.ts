import { contactHeadings, type Layout } from "@prokura/services/tables";

const headings = {
  name: /^((office|amts|behoe?rden|finanzamts?|gewerbeamts?|fa)?(name|bezeichnung)|(finanz|gewerbe|ordnungs)?amt|(gewerbe)?behoe?rde|namedes\w*amte?s|(tax|trade)?office(name)?|authority)$/,
  taxOfficeNumber: /^(bufa|(bufa|(bundes)?finanzamts?|fa|taxoffice)(nr|no|nummer|number))$/,
  municipalityKey:
    /^(ags|gkz|(amtlicher?)?gemeinde(schlue?ssel|kennzahl|kennziffer|nummer|nr)|municipal(ity)?(key|code|number))$/,
  number: /^((office|amts)?(nr|no|nummer|number)|schlue?ssel|key|code)$/,
  municipality: /^(gemeinde|kommune|municipality)(name)?$/,
  ...contactHeadings,
  houseNumberSuffix: /^haus(nr|nummern?)zusatz$/,
  postcodeAndCity: /^plz(und)?ort$/,
};

export type Column = keyof typeof headings;

export const officeLayout: Layout<Column> = {
  headings,
  example: "Name;Nummer;PLZ;Ort",
  rows: { de: "Ämter", en: "offices" },
  missing: (found) =>
    found.includes("name") || found.includes("municipality") ? [] : [{ de: "Name", en: "name" }],
};
