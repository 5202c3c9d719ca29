import { sameWords } from "@prokura/core";
import type { Company } from "@prokura/db";
import { fullName } from "../incorporation/sections/person";
import type { Known, KnownPerson } from "../registrations/known";
import { activitiesOf, isCompany, isOutpost } from "./particulars";
import type { Owner, Place, Trade } from "./sections";

type Start = Pick<Trade, "basics" | "business" | "premises" | "headOffice"> & { owners: Partial<Owner>[] };

const genders = { ms: "female", mr: "male", none: undefined } as const;
const salutations = { female: "ms", male: "mr", diverse: "none", noEntry: "none" } as const;

export function startFrom(known: Known): Start {
  const { legalForm, name, registerCourt, registerNumber, tradesFrom, activity, employees } = known;
  const { directors = [], shareholders = [], street, postcode, city, phone, email, website } = known;
  const place = { street, postcode, city, phone, email, website };
  const isPrivate = shareholders.length > 0 && shareholders.every(({ entityName }) => !entityName);
  return {
    basics: {
      legalForm: legalForm === "freelancer" ? undefined : legalForm,
      // Without a number it may have been entered since, so that is asked.
      inRegister: registerNumber ? true : undefined,
      name,
      registerCourt,
      registerNumber,
      tradingName: tradingNameIn(known),
      publicStake: isPrivate ? "no" : undefined,
      startsOn: tradesFrom,
    },
    business: { activity, hasStaff: employees === undefined ? undefined : employees > 0 },
    premises: place,
    headOffice: place,
    owners: directors.map((person) => ({ ...person, gender: genders[person.salutation ?? "none"] })),
  };
}

/** A sole trader's name for the business, unless it is their own or a registered one (§ 19 (1) HGB). */
function tradingNameIn({ legalForm, name, registerNumber, directors = [] }: Known): string | undefined {
  if (legalForm !== "soleTrader" || !name || registerNumber) return undefined;
  const isRegistered = /\be\. ?K(fm|fr)?\b|eingetragener? Kauf/i.test(name);
  return isRegistered || directors.some((person) => sameWords(name, fullName(person))) ? undefined : name;
}

function seatOf(answers: Trade): Place {
  if (!isOutpost(answers)) return answers.premises;
  return answers.headOffice.country === "DE" ? answers.headOffice : {};
}

export function companyFacts(answers: Trade): Partial<Company> {
  const { legalForm, name, tradingName, registerCourt, registerNumber } = answers.basics;
  const { street, postcode, city, phone, email, website } = seatOf(answers);
  const place = { street, postcode, city, phone, email, website };
  return { legalForm, name: legalForm && (name ?? tradingName), registerCourt, registerNumber, ...place };
}

/** Beyond the company's facts. A branch's start, work and staff say nothing of the whole business. */
export function tells(answers: Trade): Known {
  const { basics, business, owners } = answers;
  const directors = owners.map(personOf);
  if (isOutpost(answers)) return { directors };
  const { hasStaff, fullTime = 0, partTime = 0 } = business;
  // A company without staff may still pay its directors a salary.
  const hasNone = hasStaff === false && !isCompany(answers);
  return {
    directors,
    activity: activitiesOf(answers) || undefined,
    tradesFrom: basics.reason === "movedIn" ? undefined : basics.startsOn,
    employees: hasNone ? 0 : fullTime + partTime || undefined,
  };
}

function personOf(owner: Owner): KnownPerson {
  const { gender, firstName, lastName, birthName, birthDate, nationalities } = owner;
  const { country, street, postcode, city } = owner;
  const names = { salutation: gender && salutations[gender], firstName, lastName, birthName };
  return { ...names, birthDate, nationalities, country, street, postcode, city };
}
