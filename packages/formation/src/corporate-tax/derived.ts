import type { Cents } from "@prokura/core";
import { lawfulPercent } from "../law/percentages";
import type { Filer } from "../registrations/tax";
import type { CorporateTax, Director, Shareholder } from "./sections";

// What the form asks for but follows from other answers.

export type Person = Omit<Director, "id" | "shareholder">;

/** A director's details and their path. They stand with the shareholder where they are one. */
export function directorDetails(director: Director, answers: CorporateTax): { at: string; person: Person } {
  const holder = answers.shareholders.find(({ id }) => String(id) === director.shareholder);
  return holder
    ? { at: `shareholders.${holder.id}`, person: holder }
    : { at: `directors.${director.id}`, person: director };
}

/** Such as `60,0` or `33,33`, as in the shareholder list. */
export function percentOf({ nominal }: Shareholder, { capital }: CorporateTax): string | undefined {
  return nominal && capital.amount ? lawfulPercent(nominal, capital.amount) : undefined;
}

export type Estimates = Record<"profit" | "taxableIncome" | "taxCredits" | "tradeIncome", Cents | undefined>;

export function estimatesFor(year: "FirstYear" | "NextYear", { prepayments }: CorporateTax): Estimates {
  const profit = prepayments[`profit${year}`];
  if (prepayments.sameAsProfit) return { profit, taxableIncome: profit, taxCredits: 0, tradeIncome: profit };
  return {
    profit,
    taxableIncome: prepayments[`taxableIncome${year}`],
    taxCredits: prepayments[`taxCredits${year}`],
    tradeIncome: prepayments[`tradeIncome${year}`],
  };
}

/** § 20 AO: where it is managed, or with management abroad, where it is in Germany. */
export function taxedAt({ company, management }: CorporateTax): { postcode?: string; city?: string } {
  return management.country === "DE" ? management : company;
}

export function filerOf({ founding }: CorporateTax): Filer {
  return { startsOn: founding.startsOn ?? founding.notarisedOn };
}
