import { type Access, type Audience, type CompanyKind, isBeingFounded, type Member } from "@prokura/core";

/** A business that can act. */
export function isTrading(company: CompanyKind): boolean {
  return company.legalForm !== null && !isBeingFounded(company);
}

/** Who may write. An advisor reads. */
export const bookkeepers: Audience["roles"] = ["owner", "member"];

/** For a person's write that is no action. */
export const asBookkeeper = (actor: Member): Access => ({ actor, roles: bookkeepers, suits: isTrading });
