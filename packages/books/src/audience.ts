import type { Audience, CompanyKind } from "@prokura/core";

/** A business that can act: before its deed, a company cannot bill anyone. */
export function isTrading({ legalForm, isNotarised, isRegistered, drafts, submitted }: CompanyKind): boolean {
  const isBeingFounded = [...drafts, ...submitted].includes("incorporation") && !isNotarised && !isRegistered;
  return legalForm !== null && !isBeingFounded;
}

/** Who may write. An advisor reads. */
export const bookkeepers: Audience["roles"] = ["owner", "member"];
