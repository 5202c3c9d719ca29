import { bakeryBranchTrade, existingGmbh, marriedShopkeeper } from "@prokura/testing";

export interface Registration {
  room: string;
  /** They fill it for a company that has begun nothing else. */
  calls: readonly [action: string, input: object][];
  /** A field of free text. */
  path: string;
}

/** Each by its longest sample. */
export const registrations: readonly Registration[] = [
  { room: "corporate_tax", calls: existingGmbh, path: "company.activity" },
  { room: "freelancer_tax", calls: marriedShopkeeper, path: "work.activity" },
  { room: "trade", calls: bakeryBranchTrade, path: "business.activity" },
];
