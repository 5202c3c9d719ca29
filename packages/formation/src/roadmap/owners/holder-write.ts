import { reportOwners } from "./report";
import { restoreHoldings } from "./soundness";

/** What the actions that change a holding have in common. */
export const holderWrite = {
  writes: true,
  risk: "low",
  confirmation: "execute",
  revert: restoreHoldings,
  report: reportOwners,
} as const;
