import type { Category } from "@prokura/db";
import { expect, test } from "vitest";
import { categories } from "../categories";
import { postShares, sharesOfParts } from "../ledger/part-shares";
import { places } from "./places";

test.each(Object.keys(categories) as Category[])(
  "%s counts by cash if it is posted with a cash day",
  (category) => {
    const shares = sharesOfParts([{ amount: 100, category, vat: "none" }], { amount: 100, original: 100 });
    const [posting] = postShares(shares, { paidOn: "2026-03-01" });
    expect(places[category].cash !== undefined).toBe(posting?.cashOn !== null);
  },
);
