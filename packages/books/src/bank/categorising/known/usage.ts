import type { Category, Vat } from "@prokura/db";

/**
 * Why a careful bookkeeper would ask first.
 * - `once`: it could be one of several things, but is the same each time.
 * - `ofPerson`: as `once`, and only where the business is a person's, who may have bought it privately.
 * - `private`: anyone may have bought it privately, on any day.
 * - `varies`: the payee sells all sorts.
 */
export type Doubt = "once" | "ofPerson" | "private" | "varies";

/** What a payee or a word usually stands for. */
export interface Usage {
  category: Category;
  /** What the invoices carry for a German business that has given its VAT ID. */
  vat: Vat;
  doubt?: Doubt;
  /** The likelier category where the business is a person's. */
  ofPerson?: Category;
  /** Other things that the payee sells, which the memo may name. */
  orElse?: readonly Category[];
  /** Names a trade, such as "Hotel", and no one business. */
  isTrade?: true;
}

export interface Listed extends Usage {
  name: string;
}

export type Listing = readonly [phrases: string, listed: Listed];

/** Each name may be followed by other spellings: "Deutsche Bahn|DB Vertrieb". */
export function listed(usage: Usage, names: string): Listing[] {
  return names
    .trim()
    .split(/\s*[,\n]\s*/)
    .filter(Boolean)
    .map((phrases) => [phrases, { ...usage, name: phrases.replace(/\|.*|\*/g, "") }]);
}
