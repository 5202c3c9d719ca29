import { forElster } from "@prokura/accounts/filing";
import { type Cents, countryName, type Day, type FilingPart, type FilingRow, formatDay } from "@prokura/core";
import { splitPhone, splitStreet } from "../elster/text";
import { laender, landOfOffice, localSteuernummer } from "../identifiers";
import type { KnownAddress } from "../known";

// Each gives no row for what is not answered, so that a part lists all it could hold.

export function textRow(label: string, text: string | number | undefined, path?: string): FilingRow[] {
  if (text === undefined) return [];
  const [original, value] = [String(text), forElster(String(text))];
  return [{ label, value, ...(value !== original && { original }), ...(path && { path }) }];
}

export function dateRow(label: string, day: Day | undefined, path?: string): FilingRow[] {
  return textRow(label, day && formatDay(day), path);
}

/** Whole euros, as bare digits. */
export function eurosRow(label: string, cents: Cents | undefined, path?: string): FilingRow[] {
  return textRow(label, cents && Math.round(cents / 100), path);
}

export function centsRow(label: string, cents: Cents | undefined, path?: string): FilingRow[] {
  return textRow(label, cents === undefined ? cents : (cents / 100).toFixed(2).replace(".", ","), path);
}

export function yesNoRow(label: string, answer: boolean | undefined, path?: string): FilingRow[] {
  return answer === undefined ? [] : textRow(label, answer ? "Ja" : "Nein", path);
}

/** A box that is either ticked or left alone. */
export function tickRow(label: string, isTicked: boolean | undefined, path?: string): FilingRow[] {
  return yesNoRow(label, isTicked || undefined, path);
}

/** `at` is the path of the section or item. */
export function addressRows(
  { street, postcode, city, country = "DE" }: KnownAddress,
  at: string,
): FilingRow[] {
  const parts = street === undefined ? undefined : splitStreet(street);
  const isRespelled = street !== undefined && forElster(street) !== street;
  return [
    ...textRow("Straße", parts?.street, `${at}.street`).map((row) =>
      isRespelled ? { ...row, original: street } : row,
    ),
    ...textRow("Hausnummer", parts?.number, `${at}.street`),
    ...textRow("Hausnummerzusatz", parts?.suffix, `${at}.street`),
    ...textRow("Postleitzahl", postcode, `${at}.postcode`),
    ...textRow("Ort", city, `${at}.city`),
    ...textRow("Staat", country === "DE" ? undefined : countryName(country).de, `${at}.country`),
  ];
}

export function nameRows(person: { firstName?: string; lastName?: string }, at: string): FilingRow[] {
  return [
    ...textRow("Vorname", person.firstName, `${at}.firstName`),
    ...textRow("Name", person.lastName, `${at}.lastName`),
  ];
}

export function contactRows(
  { phone, email, website }: { phone?: string; email?: string; website?: string },
  at: string,
): FilingRow[] {
  const parts = phone === undefined ? undefined : splitPhone(phone);
  return [
    ...textRow("Telefon: internationale Vorwahl", parts?.country, `${at}.phone`),
    ...textRow("Telefon: Vorwahl", parts?.area, `${at}.phone`),
    ...textRow("Telefon: Rufnummer", parts?.number, `${at}.phone`),
    ...textRow("E-Mail", email, `${at}.email`),
    ...textRow("Internetadresse", website, `${at}.website`),
  ];
}

/** Mein ELSTER asks for the Land, and then for the local form. `at` is the path of the section or item. */
export function taxNumberRow(number: string | undefined, at: string): FilingRow[] {
  const land = number && landOfOffice(number);
  if (!land) return [];
  return [
    ...textRow("Steuernummer: Land", laender[land].de, `${at}.taxNumber`),
    ...textRow("Steuernummer", localSteuernummer(number), `${at}.taxNumber`),
  ];
}

/** No part where there are no rows. */
export function part(heading: string, ...rows: FilingRow[][]): FilingPart[] {
  return rows.some((some) => some.length > 0) ? [{ heading, rows: rows.flat() }] : [];
}
