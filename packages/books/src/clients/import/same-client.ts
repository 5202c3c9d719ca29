import { fold } from "@prokura/core";
import type { Client } from "@prokura/db";
import { type Name, parseName } from "../names";

export type Known = Pick<Client, "number" | "name" | "kind" | "email" | "street" | "postcode" | "city">;

/** A client who is there already, or a line of the file, made ready to be compared many times. */
export interface Compared extends Omit<Known, "number"> {
  number?: string;
  line?: number;
  parsed: Name;
  /** Shared by all who may have the same name. */
  key: string;
}

const plain = (text: string | null): string =>
  fold(text ?? "")
    .replace(/strasse/g, "str")
    .replace(/(?<=[aou])e+|[^\p{L}\d]/gu, "");

export function compared(client: Omit<Known, "number">, number?: string, line?: number): Compared {
  const { name, kind, email } = client;
  const parsed = parseName(name);
  const place = { street: plain(client.street), postcode: plain(client.postcode), city: plain(client.city) };
  return { name, kind, email, ...place, number, line, parsed, key: plain(parsed.words.join("")) };
}

const differ = (one: string | null | undefined, other: typeof one): boolean =>
  Boolean(one && other && one !== other);

/** Of two with one name. A firm is one client however many contacts it has there. */
export function isSameClient(one: Compared, earlier: Compared): boolean {
  if (!earlier.line && one.number === earlier.number) return true;
  if (earlier.line && differ(one.number, earlier.number)) return false;
  // One town is written in many ways, so its postcode decides where there is one.
  const place = one.postcode && earlier.postcode ? "postcode" : "city";
  const isElsewhere = differ(one[place], earlier[place]) || differ(one.street, earlier.street);
  return !isElsewhere && !(one.kind === "consumer" && differ(one.email, earlier.email));
}
