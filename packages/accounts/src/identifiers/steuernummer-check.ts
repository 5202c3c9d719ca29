import {
  getPruefziffer2er,
  getPruefziffer11er,
  getPruefzifferModified11er,
  validateSteuernummer,
} from "validate-steuernummer";
import type { Land } from "./laender";
import { landOfOffice } from "./steuernummer";

/** Berlin has two sets of weights. These offices use the second in these districts. */
const berlinB: [offices: RegExp, districts: string][] = [
  [/^11(1[347]|2[01345])/, "201-693"],
  [/^1116/, "001-029 201-693 875-899"],
  [/^1119/, "201-639 680-684"],
  [/^11(1[58]|3[1-8]|9[4-8])/, "000-999"],
];

const districtsFrom100: readonly Land[] = ["BY", "SL", "BB", "ST", "SN", "MV", "TH"];

/** Of the 13-digit form. Offices open and merge, so one that is not known does not make a number wrong. */
export function isSteuernummer(number: string): boolean {
  const land = landOfOffice(number);
  if (!land || !/^\d{4}0\d{8}$/.test(number)) return false;
  const district = Number(number.slice(5, land === "NW" ? 9 : 8));
  if ([0, 998, 999].includes(district) || (district < 100 && districtsFrom100.includes(land))) return false;
  return checkDigit(number, land) === Number(number[12]);
}

export function isAtKnownOffice(number: string): boolean {
  return validateSteuernummer(number) === undefined;
}

function checkDigit(number: string, land: Land): number {
  if (land === "BW" || land === "HE" || land === "SH") return getPruefziffer2er(number);
  if (land === "RP") return getPruefzifferModified11er(number);
  if (land !== "BE") return getPruefziffer11er(number, `DE-${land}`);
  const district = number.slice(5, 8);
  const ranges = berlinB.find(([offices]) => offices.test(number))?.[1].split(" ") ?? [];
  const usesB = ranges.some((range) => range.slice(0, 3) <= district && district <= range.slice(-3));
  return getPruefziffer11er(number, usesB ? "DE-BE-B" : "DE-BE-A");
}
