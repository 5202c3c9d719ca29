import type { Day } from "@prokura/core";

/** A company, or one person in business. The forms differ in a few options. */
export type FilerKind = "company" | "person";

/** What the shared rules need to know from a room's own sections. */
export interface Filer {
  /** The start of business. Until it is known, today stands in. */
  startsOn?: Day;
  /** A liberal profession without a balance sheet: the only one for whom the profession is a ground for Ist. */
  isProfessionWithoutBooks?: boolean;
}
