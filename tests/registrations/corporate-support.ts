import { existingGmbh } from "@prokura/testing";
import { expect } from "vitest";

/** Runs calls to the corporate_tax room, each of which must succeed. Returns the last result. */
export async function fillCorporateTax(company, calls: [string, object][]) {
  const results = [];
  for (const [action, input] of calls) {
    const result = await company.run(`corporate_tax.${action}`, input);
    expect(result.problems, action).toBeUndefined();
    expect(result.outcome, action).toBe("done");
    results.push(result);
  }
  return results.at(-1);
}

export const fillExistingGmbh = (company) => fillCorporateTax(company, existingGmbh);
