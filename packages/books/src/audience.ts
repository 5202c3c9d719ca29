import { type Audience, type CompanyKind, isBeingFounded } from "@prokura/core";

/** A business that can act. */
export function isTrading(company: CompanyKind): boolean {
  return company.legalForm !== null && !isBeingFounded(company);
}

/** Who may write. An advisor reads. */
export const bookkeepers: Audience["roles"] = ["owner", "member"];
