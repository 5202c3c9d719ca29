import { type Text, verbatim } from "@prokura/core";

export const laender = {
  BW: verbatim("Baden-Württemberg"),
  BY: { de: "Bayern", en: "Bavaria" },
  BE: verbatim("Berlin"),
  BB: verbatim("Brandenburg"),
  HB: verbatim("Bremen"),
  HH: verbatim("Hamburg"),
  HE: { de: "Hessen", en: "Hesse" },
  MV: verbatim("Mecklenburg-Vorpommern"),
  NI: { de: "Niedersachsen", en: "Lower Saxony" },
  NW: { de: "Nordrhein-Westfalen", en: "North Rhine-Westphalia" },
  RP: { de: "Rheinland-Pfalz", en: "Rhineland-Palatinate" },
  SL: verbatim("Saarland"),
  SN: { de: "Sachsen", en: "Saxony" },
  ST: { de: "Sachsen-Anhalt", en: "Saxony-Anhalt" },
  SH: verbatim("Schleswig-Holstein"),
  TH: { de: "Thüringen", en: "Thuringia" },
} satisfies Record<string, Text>;

export type Land = keyof typeof laender;

/** A postcode's first three digits. Postal areas cross borders, so those near one are left out. */
const postalAreas: Record<Land, string> = {
  BW: "681-683 691 701-744 750-766 776-799",
  BY: "803-873 901-964 970-977",
  BE: "101-124 126-141",
  BB: "030-032 144-146 152-154 157-168",
  HB: "281-283",
  HH: "200-205 220 222-227",
  HE: "341-342 350-357 603-636 642-646 651-652",
  MV: "170-171 174-186 190",
  NI: "261-269 292-293 301-316 370-371 381-383 490-491",
  NW: "320-339 401-483 501-514 520-533 580-598",
  RP: "542-551 560-568 670-678",
  SL: "661-663",
  SN: "010-018 026-029 041-045 080-084 091-096",
  ST: "061-063 391",
  SH: "235-238 241-259",
  TH: "075 077 985-987 990-999",
};

/** Undefined where the postcode leaves any doubt. */
export function landOfPostcode(postcode: string): Land | undefined {
  if (!/^\d{5}$/.test(postcode)) return undefined;
  const area = postcode.slice(0, 3);
  return (Object.keys(postalAreas) as Land[]).find((land) =>
    postalAreas[land].split(" ").some((range) => range.slice(0, 3) <= area && area <= range.slice(-3)),
  );
}
