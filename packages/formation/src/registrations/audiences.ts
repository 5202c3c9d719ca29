import { type CompanyKind, flowsBegun, isBeingFounded } from "@prokura/core";

type Suits = (company: CompanyKind) => boolean;
type LegalForm = NonNullable<CompanyKind["legalForm"]>;

/**
 * A company without a legal form may begin with any flow, and then sees that one alone until its answers name the form.
 * A flow that is begun stays, whatever is answered in it.
 */
function registration(flowId: string, legalForms: readonly LegalForm[]): Suits {
  return (company) => {
    if (flowsBegun(company).includes(flowId)) return true;
    if (isBeingFounded(company)) return false;
    return company.legalForm ? legalForms.includes(company.legalForm) : flowsBegun(company).length === 0;
  };
}

export const suitsCorporateTax: Suits = registration("corporate_tax", ["ug", "gmbh"]);
export const suitsFreelancerTax: Suits = registration("freelancer_tax", ["soleTrader", "freelancer"]);
export const suitsTrade: Suits = registration("trade", ["ug", "gmbh", "soleTrader"]);

/** Whoever began with a registration has a business already. */
export const suitsIncorporation: Suits = (company) =>
  !company.isRegistered &&
  company.legalForm !== "freelancer" &&
  company.legalForm !== "soleTrader" &&
  (flowsBegun(company).length === 0 || flowsBegun(company).includes("incorporation"));
