import { fold, isRefusal, mentions, refuse } from "@prokura/core";
import type { Office, OfficeKind } from "@prokura/db";
import { type Cells, readPhone, readPostcode, refuseAsEmpty, requireLegible } from "@prokura/services/tables";
import type { Column } from "./columns";
import { readMunicipalityKey, readTaxOfficeNumber } from "./office-numbers";

/** An office as a file gives it. What the file has no column for is absent. */
export type ListedOffice = Pick<Office, "name"> & Partial<Office>;

export function readOffice(kind: OfficeKind, cells: Cells<Column>, number?: string): ListedOffice {
  for (const text of Object.values(cells)) requireLegible(text);
  const [, joinedPostcode, joinedCity] = /^(\S*\d)? ?(.*)$/.exec(cells.postcodeAndCity ?? "") ?? [];
  const { postcode = joinedPostcode, city = joinedCity || cells.municipality, street, phone, email } = cells;
  return {
    ...(kind === "taxOffice" ? taxOffice(cells, number) : tradeOffice(cells, number)),
    ...(street !== undefined && { street: `${street} ${houseNumber(cells)}`.trim() || null }),
    ...(postcode !== undefined && { postcode: postcode ? readPostcode(postcode) : null }),
    ...(city !== undefined && { city: city || null }),
    ...(phone !== undefined && { phone: readPhone(phone) }),
    ...(email !== undefined && { email: email.toLowerCase() || null }),
  };
}

/** The official list has "Merzig" and "für Körperschaften I". */
function taxOffice({ name }: Cells<Column>, number?: string): ListedOffice {
  if (!number) refuseAsEmpty({ de: "Die Nummer", en: "The number" });
  if (!name) refuseAsEmpty({ de: "Der Name", en: "The name" });
  return {
    name: /(finanz|landes)amt/i.test(name) ? name : `Finanzamt ${name.replace(/^FA /, "")}`,
    number: quoting(number, readTaxOfficeNumber),
  };
}

function tradeOffice({ name, municipality }: Cells<Column>, number?: string): ListedOffice {
  if (!name && !municipality) refuseAsEmpty({ de: "Der Name", en: "The name" });
  const office = name || "Gewerbeamt";
  return {
    name: !municipality || mentions(office, municipality) ? office : `${office} ${municipality}`,
    ...(number !== undefined && { number: number ? quoting(number, readMunicipalityKey) : null }),
  };
}

/** "8" and "- 10" are 8-10, and "8" and "a" are 8 a. */
function houseNumber({ houseNumber = "", houseNumberSuffix = "" }: Cells<Column>): string {
  return `${houseNumber} ${houseNumberSuffix}`.replace(/ ?([-/]) ?/, "$1").trim();
}

/** A spreadsheet may have added decimals. A refusal names the value, as one in a form need not. */
function quoting(cell: string, read: (text: string) => string): string {
  try {
    return read(cell.replace(/[.,]00?$|,(?=\d{3}\b)/g, ""));
  } catch (error) {
    const problem = isRefusal(error) && error.problems[0];
    if (!problem) throw error;
    refuse(problem.code, { de: `„${cell}“: ${problem.message.de}`, en: `"${cell}": ${problem.message.en}` });
  }
}

/** Tells namesakes apart by their postal region, which a move within the town does not change. */
export function nameKey({ name, city, postcode }: ListedOffice): string {
  return fold([name, city, postcode?.slice(0, 2)].join("|"));
}

/** Berlin and Hamburg are one municipality each, with a trade office in every district. */
export function keyOf(office: ListedOffice): string {
  return office.number && !/^(02|11)\d{6}$/.test(office.number) ? office.number : nameKey(office);
}
