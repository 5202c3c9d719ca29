import { type Context, sameWords, toldByOthers } from "@prokura/core";
import type { Company } from "@prokura/db";
import { fullName } from "../incorporation/sections/person";
import { type Known, type KnownAddress, loadKnown } from "../registrations/known";
import { businessAddress, businessName } from "./facts";
import type { FreelancerTax } from "./sections";

const addressParts = ["street", "postcode", "city"] as const;

const isWhole = (address: KnownAddress): boolean => addressParts.every((part) => address[part]);

function isSameAddress(one: KnownAddress, other: KnownAddress): boolean {
  return addressParts.every((part) => sameWords(one[part] ?? "", other[part] ?? ""));
}

export async function prefill(context: Context, flowId: string): Promise<Partial<FreelancerTax>> {
  const known = await loadKnown(context, flowId);
  const { name, legalForm, activity, street, postcode, city, phone, email, website } = known;
  const { registerCourt: court, registerNumber: number, registeredOn: enteredOn } = known;
  const [owner = {}] = known.directors ?? [];
  // This flow gives the company its owner's name and home. They must not come back as a trade name and premises.
  const told: Known[] = await toldByOthers(context, "");
  const owners = told.flatMap(({ directors = [] }) => directors);
  const isOwnName = owners.some((one) => sameWords(name ?? "", fullName(one)));
  const isHome = owners.some((one) => isSameAddress(one, known));
  return {
    work: {
      activity,
      legalForm: legalForm === "ug" || legalForm === "gmbh" ? undefined : legalForm,
    },
    person: { ...owner, phone, email, website },
    business: {
      tradeName: isOwnName ? undefined : name,
      atHome: isWhole(owner) && isWhole(known) ? isSameAddress(owner, known) : undefined,
    },
    premises: isHome ? {} : { street, postcode, city },
    register: number ? { status: "entered", court, number, enteredOn } : {},
    // The trade office also counts family who help unpaid.
    payroll: { employees: known.employees === 0 ? 0 : undefined },
    taxHistory: { taxNumber: known.taxNumber },
    vat: known.vatId ? { vatId: "existing", vatIdNumber: known.vatId } : {},
  };
}

/** The company's own details hold an address in Germany. */
export function companyFacts(answers: FreelancerTax): Partial<Company> {
  const { work, person, register } = answers;
  const { country = "DE", ...address } = businessAddress(answers);
  const { street, postcode, city }: KnownAddress = country === "DE" ? address : {};
  return {
    name: businessName(answers),
    legalForm: work.legalForm,
    street,
    postcode,
    city,
    email: person.email,
    phone: person.phone,
    website: person.website,
    registerCourt: register.court,
    registerNumber: register.number,
  };
}

/** Beyond the company's facts. */
export function tells(answers: FreelancerTax): Known {
  const { work, person, register } = answers;
  const { salutation, firstName, lastName, birthName, birthDate, taxId, country, street, postcode, city } =
    person;
  const owner = { salutation, firstName, lastName, birthName, birthDate, taxId, street, postcode, city };
  return {
    activity: work.activity,
    startsOn: work.startsOn,
    registeredOn: register.enteredOn,
    directors: Object.values(owner).some(Boolean) ? [{ ...owner, country }] : [],
    employees: headsAtStart(answers),
  };
}

/** The trade office counts who works on the first day, and a spouse who helps unpaid. */
function headsAtStart({
  work,
  person,
  payroll: { employees, wagesFrom },
}: FreelancerTax): number | undefined {
  if (employees === 0) return person.maritalStatus === "married" ? undefined : 0;
  return wagesFrom && work.startsOn && wagesFrom <= work.startsOn ? employees : undefined;
}
