import { type Cells, readPostcode } from "@prokura/services/tables";
import { clientForm, splitAddress } from "../form";
import { countryOfVatId } from "../vat-id";
import type { Column } from "./columns";

export type Address = Partial<Record<"street" | "postcode" | "city" | "country", string>>;

/** The signs on cars and the three-letter codes of the neighbours, which lists use beside names and ISO codes. */
const otherCodes: Record<string, string> = {
  D: "DE",
  DEU: "DE",
  GER: "DE",
  A: "AT",
  AUT: "AT",
  CHE: "CH",
  F: "FR",
  FRA: "FR",
  I: "IT",
  ITA: "IT",
  B: "BE",
  BEL: "BE",
  L: "LU",
  LUX: "LU",
  E: "ES",
  ESP: "ES",
  NLD: "NL",
  POL: "PL",
  CZE: "CZ",
  DNK: "DK",
  GBR: "GB",
  FL: "LI",
};

/** Outlook's address at home counts only where there is none at work. */
function partsOf(cells: Cells<Column>): Address {
  const { address, place, houseNumber, postcode, city, country } = cells;
  if (!(cells.street || address || postcode || city || place)) {
    const { homeStreet, homePostcode, homeCity, homeCountry } = cells;
    return { street: homeStreet, postcode: homePostcode, city: homeCity, country: homeCountry || country };
  }
  const street = cells.street || address;
  const line = [street && houseNumber ? `${street} ${houseNumber}` : street, place]
    .filter(Boolean)
    .join(", ");
  const isWhole = !postcode && !city && (place || !cells.street);
  const parts = isWhole ? splitAddress(line) : { street: line, postcode, city };
  return { ...parts, ...(country && { country }) };
}

/** `isPadded`: it was taken for a German postcode that lost its zero, although no country was named. */
export function readAddress(cells: Cells<Column>): { address: Address; isPadded: boolean } {
  const parts = partsOf(cells);
  const [, sign, digits] = /^(D|A|CH|F|I|B|L|FL|NL|DK)-(\d.*)$/i.exec(parts.postcode ?? "") ?? [];
  const named = parts.country || sign || countryOfVatId(cells.vatId ?? "");
  const { country } = clientForm.read({ country: otherCodes[named?.toUpperCase() ?? ""] ?? named });
  const typed = digits ?? parts.postcode;
  const postcode = typed && country === "DE" ? readPostcode(typed) : typed;
  const street = [cells.addressExtra, parts.street].filter(Boolean).join(", ");
  return {
    address: { street, postcode, city: parts.city, country },
    isPadded: !named && Boolean(postcode?.startsWith("0") && !typed?.startsWith("0")),
  };
}
