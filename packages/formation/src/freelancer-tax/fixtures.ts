import type { Evaluation, StoredValues } from "@prokura/core";
import { evaluateIn } from "../incorporation/fixtures";
import { freelancerTaxFlow } from "./flow";
import type { FreelancerTax } from "./sections";

export type Changes = Partial<Record<keyof FreelancerTax, StoredValues | StoredValues[]>>;

/** What a sample's calls would store. A changed section is laid over the sample's, and a list replaces it. */
export function evaluateSample(calls: [string, object][], changes: Changes = {}): Evaluation<FreelancerTax> {
  const typed = Object.assign({}, ...calls.map(([, input]) => input));
  for (const [key, values] of Object.entries(changes)) {
    typed[key] = Array.isArray(values) ? values : { ...typed[key], ...values };
  }
  return evaluateIn(freelancerTaxFlow, typed);
}
