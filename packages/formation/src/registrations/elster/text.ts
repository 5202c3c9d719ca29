import { forElster } from "@prokura/accounts/filing";

export interface StreetParts {
  street: string;
  /** At most four digits. */
  number?: string;
  suffix?: string;
}

/** A number that a street's name begins with or holds, as in "Straße des 17. Juni" or "Straße 70 Nr. 4", is none. */
const HOUSE_NUMBER =
  /^(?<street>.*?\p{L}.*?)(?:,? Nr\.? ?|,? |(?<=\p{L}\.?))(?<number>\d{1,4})(?!\d|\. ?\p{L}{2}|,? (?:Nr\.? ?)?\d+(?![\d./]))(?<suffix>.*)$/u;

export function splitStreet(line: string): StreetParts {
  const text = forElster(line);
  const { street, number, suffix } = HOUSE_NUMBER.exec(text)?.groups ?? {};
  if (!street || !number) return { street: text };
  const rest = suffix?.replace(/^[, ]+/, "");
  return { street, number, ...(rest && { suffix: rest }) };
}

export interface PhoneParts {
  /** Such as "+49". Only where the number was given with one. */
  country?: string;
  /** With its leading zero, unless a country code goes before it. */
  area: string;
  number: string;
}

/** ITU-T E.164: no country code begins another. */
const COUNTRY_CODE = /^(?:\+|00) ?([17]|2[07]|3[0-469]|4[013-9]|5[1-8]|6[0-6]|8[1246]|9[0-58]|\d{3})/;

/** Right for mobiles and large towns. Elsewhere the cut may be a digit off, which dials the same. */
const LIKELY_AREA = /^(?:30|40|69|89|1[67]\d|[2-9]\d1|[89]00|\d{4})/;

/** Cuts where the person did, if they did. */
export function splitPhone(phone: string): PhoneParts {
  const text = forElster(phone).replace(/^\((?=\+|00)/, "");
  const [prefix = "", code] = COUNTRY_CODE.exec(text) ?? [];
  const national = text.slice(prefix.length).replace("(0)", "");
  // Italy alone dials its leading zero from abroad.
  const groups = (code === "39" ? national : national.replace(/^\D*0/, "")).match(/\d+/g) ?? [];
  const [first = ""] = groups;
  const digits = groups.join("");
  const area = groups.length > 1 && first.length <= 5 ? first : (LIKELY_AREA.exec(digits)?.[0] ?? "");
  const number = digits.slice(area.length);
  return code ? { country: `+${code}`, area, number } : { area: `0${area}`, number };
}
