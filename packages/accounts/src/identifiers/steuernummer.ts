import type { Land } from "./laender";

interface Scheme {
  /** How the numbers of its tax offices begin. */
  offices: string;
  /** The local form: F is the end of the office's number, B the district, U the serial, P the check digit. */
  layout: string;
}

const schemes: Record<Land, Scheme> = {
  BW: { offices: "28", layout: "FFBBB/UUUUP" },
  BY: { offices: "9", layout: "FFF/BBB/UUUUP" },
  BE: { offices: "11", layout: "FF/BBB/UUUUP" },
  BB: { offices: "30", layout: "FFF/BBB/UUUUP" },
  HB: { offices: "24", layout: "FF BBB UUUUP" },
  HH: { offices: "22", layout: "FF/BBB/UUUUP" },
  HE: { offices: "26", layout: "0FF BBB UUUUP" },
  MV: { offices: "40", layout: "FFF/BBB/UUUUP" },
  NI: { offices: "23", layout: "FF/BBB/UUUUP" },
  NW: { offices: "5", layout: "FFF/BBBB/UUUP" },
  RP: { offices: "27", layout: "FF/BBB/UUUUP" },
  SL: { offices: "10", layout: "FFF/BBB/UUUUP" },
  SN: { offices: "32", layout: "FFF/BBB/UUUUP" },
  ST: { offices: "31", layout: "FFF/BBB/UUUUP" },
  SH: { offices: "21", layout: "FF/BBB/UUUUP" },
  TH: { offices: "41", layout: "FFF/BBB/UUUUP" },
};

export const everyLand = Object.keys(schemes) as Land[];

/** Also of a 13-digit Steuernummer, which begins with its office. */
export function landOfOffice(office: string): Land | undefined {
  return everyLand.find((land) => office.startsWith(schemes[land].offices));
}

/** A 13-digit Steuernummer as its tax office prints it. */
export function localSteuernummer(number: string): string {
  const land = landOfOffice(number);
  if (!land) return number;
  const { layout } = schemes[land];
  const digits = [...(number.slice(0, 4) + number.slice(5))].slice(-layout.replace(/[^FBUP]/g, "").length);
  return layout.replace(/[FBUP]/g, () => digits.shift() ?? "");
}

/** The 13 digits that a local form stands for in a Land, if it can be from there. Its check digit is not looked at. */
export function steuernummerIn(land: Land, local: string): string | undefined {
  const digits = local.replace(/\D/g, "");
  const { offices, layout } = schemes[land];
  const officeEnd = digits.slice(layout.indexOf("F"), -8);
  const number = `${offices.slice(0, 4 - officeEnd.length)}${officeEnd}0${digits.slice(-8)}`;
  const fits = number.length === 13 && localSteuernummer(number).replace(/\D/g, "") === digits;
  return fits && landOfOffice(number) === land ? number : undefined;
}
