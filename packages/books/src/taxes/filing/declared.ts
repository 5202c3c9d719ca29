import type { Cents } from "@prokura/core";
import type { Company } from "@prokura/db";
import type { Period } from "../../periods/period";
import type { Kennzahlen } from "../vat/figures";

export const vatReturnKind = "vat_return";

/** All that a return says. Staff may see it, so it holds nothing else of the books. */
export interface Declared {
  period: Period;
  business: Pick<Company, "name" | "street" | "postcode" | "city">;
  /** In its 13 digits. */
  taxNumber: string;
  kennzahlen: Kennzahlen;
  /** The figures that the tax office has, where this is a corrected return. */
  corrects?: Record<string, Cents>;
}
