import { type Cents, type Context, type Day, refuseAsNotFound, sameWords, toldByOthers } from "@prokura/core";
import { companies } from "@prokura/db";
import { eq } from "drizzle-orm";
import { fullName } from "../incorporation/sections/person";
import { factsOf, loadFounding } from "../roadmap/columns";
import { loadDetails } from "../roadmap/details";

export interface KnownAddress {
  country?: string;
  street?: string;
  postcode?: string;
  city?: string;
}

export interface KnownPerson extends KnownAddress {
  salutation?: "ms" | "mr" | "none";
  firstName?: string;
  lastName?: string;
  birthName?: string;
  birthDate?: Day;
  nationalities?: string[];
  taxId?: string;
}

export interface KnownHolder extends KnownPerson {
  /** Set for a shareholder that is no person. */
  entityName?: string;
  nominal?: Cents;
}

/** What one flow has been told and another need not ask, in terms that belong to neither. */
export interface Known extends KnownAddress {
  name?: string;
  legalForm?: "ug" | "gmbh" | "soleTrader" | "freelancer";
  seat?: string;
  activity?: string;
  email?: string;
  phone?: string;
  website?: string;
  /** The start as the tax office counts it: from the first preparation. */
  startsOn?: Day;
  /** The start as the trade office counts it: from the first day on the market. */
  tradesFrom?: Day;
  notarisedOn?: Day;
  notary?: string;
  registerCourt?: string;
  registerNumber?: string;
  registeredOn?: Day;
  taxNumber?: string;
  vatId?: string;
  capital?: Cents;
  /** Cash and the nominal of contributions in kind. */
  paidIn?: Cents;
  /** Up to this the articles let the company bear its founding costs. */
  foundingCostCap?: Cents;
  inKind?: boolean;
  /** What was contributed in kind, in words. */
  contributed?: string;
  fiscalYear?: "calendar" | "other";
  usesMusterprotokoll?: boolean;
  shareholders?: KnownHolder[];
  /** For a sole trader or freelancer: the owner. */
  directors?: KnownPerson[];
  employees?: number;
  /** § 19 UStG. */
  smallBusiness?: boolean;
  bankAccount?: { iban: string; bic?: string; accountHolder?: string };
  /** What a tax questionnaire applied for or declared. */
  taxTerms?: { method?: "soll" | "ist"; frequency?: "monthly"; vatId?: string; fiscalYearStart?: number };
}

/** Later flows count over earlier ones and the roadmap, and the company's own details over all of them. */
export async function loadKnown(context: Context, flowId: string): Promise<Known> {
  const [company = refuseAsNotFound()] = await context.tx
    .select()
    .from(companies)
    .where(eq(companies.id, context.actor.companyId));
  const { id, revision, createdAt, deletedAt, ...details } = company;
  const sources: Known[] = [
    await toldByRoadmap(context),
    ...(await toldByOthers(context, flowId)),
    details,
  ].map(given);
  const known: Known = Object.assign({}, ...sources);
  const people = sources.flatMap(({ shareholders = [], directors = [] }) => [...shareholders, ...directors]);
  // A later flow may list someone without asking all that an earlier one did.
  const inFull = (person: KnownHolder): KnownHolder =>
    Object.assign({}, ...[...people.filter((other) => isSamePerson(other, person)), person].map(given));
  return given({
    ...known,
    shareholders: known.shareholders?.map(inFull),
    directors: known.directors?.map(inFull),
  });
}

export function isSamePerson(one: KnownPerson, other: KnownPerson): boolean {
  return (
    fullName(one) !== "" && one.birthDate === other.birthDate && sameWords(fullName(one), fullName(other))
  );
}

async function toldByRoadmap(context: Context): Promise<Known> {
  if (!context.company.submitted.includes("incorporation")) return {};
  const founding = await loadFounding(context);
  const { businessStartsOn } = await loadDetails(context, founding.recordId);
  return { ...factsOf(founding), notary: founding.answers.notary.name, tradesFrom: businessStartsOn };
}

function given(facts: object): Known {
  const isGiven = (value: unknown): boolean =>
    value !== undefined && value !== null && !(Array.isArray(value) && value.length === 0);
  return Object.fromEntries(Object.entries(facts).filter(([, value]) => isGiven(value)));
}
