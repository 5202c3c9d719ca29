import { type Cents, sum } from "@prokura/core";
import { capitalLaw } from "../law/capital-law";
import type { Known, KnownHolder } from "../registrations/known";
import { nameOf, personOf } from "./people";
import type { Incorporation, Shareholder } from "./sections";
import { cashDue, inKindPart } from "./shares";

function particulars(who: Omit<Shareholder, "id">): KnownHolder {
  const { salutation, firstName, lastName, birthDate, nationalities, country, street, postcode, city } = who;
  return { salutation, firstName, lastName, birthDate, nationalities, country, street, postcode, city };
}

/** Own articles that state no amount leave all of it to the founders. */
function costCapOf({
  agreement: { kind, foundingCosts = 0 },
  capital: { amount },
}: Incorporation): Cents | undefined {
  if (!kind || amount === undefined) return undefined;
  return Math.min(amount, kind === "custom" ? foundingCosts : capitalLaw.foundingCostCap[kind]);
}

/** The notary, the deed and the entry come from the roadmap, which knows what really happened. */
export function tells(answers: Incorporation): Known {
  const { company, capital, shareholders, directors, agreement, notary } = answers;
  const { purpose, ...identity } = company;
  const contributions = shareholders.flatMap((holder) =>
    holder.asset ? `${holder.asset} (${nameOf(holder)})` : [],
  );
  return {
    ...identity,
    activity: purpose,
    phone: notary.phone,
    capital: capital.amount,
    paidIn: capital.payIn && sum(shareholders.map((holder) => cashDue(holder, answers) + inKindPart(holder))),
    foundingCostCap: costCapOf(answers),
    inKind: capital.inKind,
    contributed: contributions.join("; ") || undefined,
    usesMusterprotokoll: agreement.kind && agreement.kind !== "custom",
    fiscalYear: agreement.clauses && (agreement.clauses.includes("fiscalYear") ? "other" : "calendar"),
    shareholders: shareholders.map((holder) => ({
      ...particulars(holder),
      entityName: holder.entityName,
      nominal: holder.nominal,
    })),
    directors: directors.map((director) => particulars(personOf(director, answers))),
  };
}
