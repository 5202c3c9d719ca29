import type { Context, FlowDeclaration } from "@prokura/core";
import type { Company } from "@prokura/db";
import {
  isSamePerson,
  type Known,
  type KnownHolder,
  type KnownPerson,
  loadKnown,
} from "../registrations/known";
import { toldForInvoices, toldForTaxes } from "../registrations/tax";
import { directorDetails } from "./derived";
import type { CorporateTax } from "./sections";

type Prefill = Awaited<ReturnType<NonNullable<FlowDeclaration<CorporateTax>["prefill"]>>>;

export async function prefill(context: Context): Promise<Prefill> {
  const known = await loadKnown(context, "corporate_tax");
  const { legalForm, shareholders = [], directors = [], vatId } = known;
  const asHolder = (person: KnownPerson): number =>
    shareholders.findIndex((one) => isSamePerson(one, person)) + 1;
  const withTaxId = (person: KnownHolder): object => ({ ...person, hasTaxId: person.taxId && true });
  // Each section takes the facts that bear the names of its fields.
  return {
    company: { ...known, legalForm: legalForm === "ug" || legalForm === "gmbh" ? legalForm : undefined },
    office: { taxNumber: known.taxNumber },
    founding: {
      ...known,
      register: known.registerNumber ? "entered" : undefined,
      musterprotokoll: known.usesMusterprotokoll,
    },
    // Before the entry, which proves it, the pay-in is only a plan.
    capital: { ...known, amount: known.capital, paidIn: known.registerNumber ? known.paidIn : undefined },
    shareholders: shareholders.map((holder, index) => ({
      ...withTaxId(holder),
      id: index + 1,
      kind: holder.entityName ? "entity" : "person",
    })),
    directors: directors.map((person) =>
      asHolder(person)
        ? { shareholder: String(asHolder(person)) }
        : { ...withTaxId(person), shareholder: "other" },
    ),
    vat: vatId ? { vatId: "existing", vatIdNumber: vatId } : {},
  };
}

function particulars(who: KnownPerson): KnownPerson {
  const { salutation, firstName, lastName, birthDate, taxId, country, street, postcode, city } = who;
  return { salutation, firstName, lastName, birthDate, taxId, country, street, postcode, city };
}

export function tells(answers: CorporateTax): Known {
  const { managedElsewhere, furtherEstablishments, ...company } = answers.company;
  const { register, appliedOn, fiscalYearFrom, musterprotokoll, ...founding } = answers.founding;
  const { amount, contributedOn, valuation, hasLinks, ...capital } = answers.capital;
  return {
    ...company,
    ...founding,
    ...capital,
    ...toldForInvoices(answers, answers.bank),
    ...toldForTaxes(answers, fiscalYearFrom),
    capital: amount,
    shareholders: answers.shareholders.map(({ entityName, nominal, ...holder }) => ({
      ...particulars(holder),
      entityName,
      nominal,
    })),
    directors: answers.directors.map((director) => particulars(directorDetails(director, answers).person)),
    // Salaried directors count here and not at the trade office, so only "nobody" means the same to both.
    employees: answers.payroll.employees === 0 ? 0 : undefined,
  };
}

export function companyFacts({ company, founding }: CorporateTax): Partial<Company> {
  const { name, legalForm, street, postcode, city } = company;
  const { notarisedOn, registerCourt, registerNumber } = founding;
  return { name, legalForm, street, postcode, city, notarisedOn, registerCourt, registerNumber };
}
