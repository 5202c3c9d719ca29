import { company } from "../../../reading/receipts/text/names";

const streetAndTown =
  /^(?<name>.+?),? (?<street>(?:(?:Am|An de[mnr]|Auf de[mr]|I[mn](?: de[nr])?|Zu[mr]|Alte[r]?|\p{L}+er(?= (?:Str|Weg|Platz|Allee|Ring|Damm))) )?\S+ \d{1,4} ?[a-z]?(?:-\d+)?),? (?<town>\d{4,5}\b.*)$/u;

/** sevDesk has name and address in one cell, whose lines may have lost their breaks. */
export function splitAddressee(cell: string): { name: string; address: string } {
  const { name: before = cell, street, town } = streetAndTown.exec(cell)?.groups ?? {};
  const [firstLine = ""] = before.split(", ");
  return { name: company.exec(before)?.[0] ?? firstLine, address: street ? `${street}, ${town}` : "" };
}
