import type { Company, Role } from "@prokura/db";

export interface CompanyKind {
  /** Null until the founder has chosen one. */
  legalForm: Company["legalForm"];
  /** The flows that are started and not yet submitted, the latest first. */
  drafts: readonly string[];
  /** The flows that stand submitted. */
  submitted: readonly string[];
  /** Its deed is signed, so it can act although it may not be registered yet. */
  isNotarised: boolean;
  /** It has a number in the commercial register. */
  isRegistered: boolean;
  /** No business, but a tax advisor's own workspace. They are its only member. */
  isPractice: boolean;
}

/** A company that has only just been created here. */
export const blankCompany: CompanyKind = {
  legalForm: null,
  drafts: [],
  submitted: [],
  isNotarised: false,
  isRegistered: false,
  isPractice: false,
};

export function flowsBegun({ drafts, submitted }: CompanyKind): string[] {
  return [...drafts, ...submitted];
}

/** It has yet to choose what to begin with. */
export function isUndecided(company: CompanyKind): boolean {
  return company.legalForm === null && flowsBegun(company).length === 0;
}

/** Before the deed there is no company that could register anywhere or bill anyone. */
export function isBeingFounded(company: CompanyKind): boolean {
  return flowsBegun(company).includes("incorporation") && !company.isNotarised && !company.isRegistered;
}

export interface Standing {
  /** Null for a delegate. */
  role: Role | null;
  company: CompanyKind;
}

/** Who something is for. A room says it, and an action may narrow it. */
export interface Audience {
  roles: readonly Role[];
  suits?(company: CompanyKind): boolean;
}

export function audienceOf({ action, room }: { action: Partial<Audience>; room: Audience }): Audience {
  return {
    roles: action.roles ?? room.roles,
    suits: (company) => (room.suits?.(company) ?? true) && (action.suits?.(company) ?? true),
  };
}

export function isEntitled({ roles, suits }: Audience, { role, company }: Standing): boolean {
  return role !== null && roles.includes(role) && (suits?.(company) ?? true);
}
