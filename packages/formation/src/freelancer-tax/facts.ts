import { type Cents, sum } from "@prokura/core";
import { fullName } from "../incorporation/sections/person";
import type { KnownAddress } from "../registrations/known";
import type { Filer } from "../registrations/tax";
import type { FreelancerTax } from "./sections";

// What follows from the answers, for rules, sheet and ELSTER alike.

export function filerOf({ work: { startsOn, legalForm }, profit }: FreelancerTax): Filer {
  return {
    startsOn,
    isProfessionWithoutBooks: legalForm && legalForm === "freelancer" && profit.method !== "balanceSheet",
  };
}

export function businessName({ business, person }: FreelancerTax): string | undefined {
  return business.tradeName ?? (fullName(person) || undefined);
}

export function businessAddress({ business, person, premises }: FreelancerTax): KnownAddress {
  const { country, street, postcode, city }: KnownAddress = business.atHome ? person : premises;
  return { country, street, postcode, city };
}

/** One that begins on 1 January is the calendar year. */
export function deviatingYearFrom({ profit: { fiscalYearFrom } }: FreelancerTax): string | undefined {
  return fiscalYearFrom?.endsWith("-01-01") ? undefined : fiscalYearFrom;
}

type Item = FreelancerTax["otherIncome" | "deductions"][number];
export type AmountKind = NonNullable<Item["kind"]>;

export interface Amounts {
  foundingYear: Cents;
  nextYear: Cents;
  /** The answers that each figure begins with. */
  paths: Record<"foundingYear" | "nextYear", string>;
}

/** The form has one line for each kind and person, so items of the same kind add up, with this business's profit too. */
export function amountsOf(
  answers: FreelancerTax,
  kind: AmountKind,
  whose: Item["whose"],
): Amounts | undefined {
  const { work, income } = answers;
  const lines = (["otherIncome", "deductions"] as const).flatMap((key) =>
    answers[key].flatMap(({ id, foundingYear = 0, nextYear = 0, ...item }): Amounts[] => {
      const paths = { foundingYear: `${key}.${id}.foundingYear`, nextYear: `${key}.${id}.nextYear` };
      return item.kind === kind && item.whose === whose ? [{ foundingYear, nextYear, paths }] : [];
    }),
  );
  if (whose === "self" && kind === (work.legalForm === "soleTrader" ? "trade" : "liberalProfession")) {
    lines.unshift({
      foundingYear: income.profitFoundingYear ?? 0,
      nextYear: income.profitNextYear ?? 0,
      paths: { foundingYear: "income.profitFoundingYear", nextYear: "income.profitNextYear" },
    });
  }
  const total = (year: "foundingYear" | "nextYear"): Cents => sum(lines.map((line) => line[year]));
  return lines[0] && { ...lines[0], foundingYear: total("foundingYear"), nextYear: total("nextYear") };
}
