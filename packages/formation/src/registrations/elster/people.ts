import type { KnownAddress, KnownPerson } from "../known";
import { group, impliedIf, type Placing, text } from "./elements";
import { splitPhone, splitStreet } from "./text";

// `at` is the path of the section or item that holds the answers.

const salutations = { mr: "1", ms: "2", none: undefined };

export function name({ salutation, firstName, lastName }: KnownPerson, at: string): Placing[] {
  return [
    ...text("AnredeId", salutation && salutations[salutation], `${at}.salutation`),
    ...text("Vorname", firstName, `${at}.firstName`),
    ...text("Name", lastName, `${at}.lastName`),
  ];
}

/** ELSTER's codes for other countries are not known to us. */
export function address({ street, postcode, city, country = "DE" }: KnownAddress, at: string): Placing[] {
  const parts = street === undefined ? undefined : splitStreet(street);
  return group(
    "Adrkette/StrAdr",
    text("Str", parts?.street, `${at}.street`),
    text("HausNr", parts?.number, `${at}.street`),
    text("HausNrZu", parts?.suffix, `${at}.street`),
    text("Plz", postcode, `${at}.postcode`),
    text("Ort", city, `${at}.city`),
    impliedIf(country === "DE", `${at}.country`),
  );
}

/** No element is known for an email address. */
export function contact({ phone, website }: { phone?: string; website?: string }, at: string): Placing[] {
  const parts = phone === undefined ? undefined : splitPhone(phone);
  return group(
    "Komm",
    text("Tel/IntVorw", parts && (parts.country ?? "+49"), `${at}.phone`),
    text("Tel/NatVorw", parts?.country ? parts.area : parts?.area.slice(1), `${at}.phone`),
    text("Tel/RufNr", parts?.number, `${at}.phone`),
    text("Web/Adresse", website, `${at}.website`),
  );
}
