import { type Cents, type Context, type Day, refuseAsNotFound, toldByOthers } from "@prokura/core";
import { companies } from "@prokura/db";
import { eq } from "drizzle-orm";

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
  startsOn?: Day;
  notarisedOn?: Day;
  notary?: string;
  registerCourt?: string;
  registerNumber?: string;
  registeredOn?: Day;
  capital?: Cents;
  /** Cash and the nominal of contributions in kind. */
  paidIn?: Cents;
  inKind?: boolean;
  usesMusterprotokoll?: boolean;
  shareholders?: KnownHolder[];
  /** For a sole trader or freelancer: the owner. */
  directors?: KnownPerson[];
  employees?: number;
}

/** Later flows count over earlier ones, and the company's own details over all of them. */
export async function loadKnown(context: Context, flowId: string): Promise<Known> {
  const [company = refuseAsNotFound()] = await context.tx
    .select()
    .from(companies)
    .where(eq(companies.id, context.actor.companyId));
  const { id, revision, createdAt, deletedAt, ...details } = company;
  const sources = [...(await toldByOthers(context, flowId)), details];
  const isGiven = (value: unknown): boolean =>
    value !== undefined && value !== null && !(Array.isArray(value) && value.length === 0);
  return Object.fromEntries(
    sources.flatMap((source) => Object.entries(source).filter(([, value]) => isGiven(value))),
  );
}
