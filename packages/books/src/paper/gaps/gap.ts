import type { Day, Text } from "@prokura/core/pure";
import type { Client, Paper } from "@prokura/db";

/** Something that a document lacks, or gets wrong. */
export interface Gap {
  code: string;
  /** Says how to mend it. */
  message: Text;
  /** Where: in the document's terms, the client, the company's details or the invoice settings. */
  at: "terms" | "client" | "company" | "settings";
  /** The input there, such as `street` or `lines.0.description`. */
  field: string;
}

export interface Occasion {
  format: Client["format"];
  today: Day;
}

export type Rule = (paper: Paper, occasion: Occasion) => Iterable<Gap>;

export function gap(code: string, place: `${Gap["at"]}.${string}`, de: string, en: string): Gap {
  const [at, ...field] = place.split(".");
  return { code, message: { de, en }, at: at as Gap["at"], field: field.join(".") };
}
