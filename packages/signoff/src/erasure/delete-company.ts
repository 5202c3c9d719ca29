import {
  type Catalog,
  type deeds,
  listOf,
  orRefused,
  reading,
  refuse,
  refuseAsForbidden,
  refuseAsNotFound,
  reviewingRoles,
  type Text,
} from "@prokura/core";
import { announce, auditEntries, companies, members, type Role, type Sql, users } from "@prokura/db";
import type { Platform } from "@prokura/services";
import { eq, getTableColumns, sql } from "drizzle-orm";
import type { Done } from "../membership";
import { type Person, refuseWithoutPassword, requirePerson } from "../person";
import { booksToKeep, retainBooks } from "./kept-books";
import { type Kept, mustBeKept, retain } from "./retention";
import { sweep } from "./sweep";

/** What the person has given on the page, just now. A recent login does not stand in for the password. */
export interface Assurance {
  confirmed: boolean;
  passwordGiven: boolean;
}

export function requireAssurance({ confirmed, passwordGiven }: Assurance): void {
  if (!confirmed) {
    const message = {
      de: "Bestätigen Sie, dass Sie endgültig löschen wollen.",
      en: "Confirm that you want to delete for good.",
    };
    refuse("unconfirmed", message, { field: "confirmed" });
  }
  if (!passwordGiven) refuseWithoutPassword();
}

export interface Standing {
  companyId: string;
  name: string | null;
  role: Role;
  others: { name: string; role: Role }[];
  kept: Kept[];
}

/** Where a person stands in a company, and what of it would have to be kept. */
export async function standingIn(
  tx: Sql,
  catalog: Catalog,
  { companyId, userId }: Person,
): Promise<Standing> {
  const people = await tx
    .select({ userId: members.userId, role: members.role, name: users.name, company: companies.name })
    .from(members)
    .innerJoin(users, eq(users.id, members.userId))
    .innerJoin(companies, eq(companies.id, members.companyId))
    .where(eq(members.companyId, companyId))
    .orderBy(members.createdAt);
  const own = people.find((one) => one.userId === userId) ?? refuseAsNotFound();
  const others = people.filter((one) => one !== own).map(({ name, role }) => ({ name, role }));
  return {
    companyId,
    name: own.company,
    role: own.role,
    others,
    kept: [...(await mustBeKept(tx, catalog, companyId)), ...(await booksToKeep(tx, companyId))],
  };
}

/** Deleting cannot wait for a review, so it is open only to someone whom nobody could review. */
function obstacleIn({ others }: Standing): Text | undefined {
  const reviewers = others.filter(({ role }) => reviewingRoles.includes(role));
  if (reviewers.length === 0) return undefined;
  const { de, en } = listOf(reviewers.map(({ name }) => name));
  return {
    de: `Löschen lässt sich das Unternehmen erst, wenn außer Ihnen kein Inhaber und kein Mitglied mehr dabei ist. Noch dabei: ${de}.`,
    en: `The company can be deleted only once no other owner or member is left. Still here: ${en}.`,
  };
}

export type CompanyDeletion = Standing & { obstacle?: Text };

export async function viewCompanyDeletion(platform: Platform, person: Person): Promise<CompanyDeletion> {
  requirePerson(person);
  const standing = await reading(platform, { actor: person, roles: ["owner"] }, ({ tx, catalog }) =>
    standingIn(tx, catalog, person),
  );
  return { ...standing, obstacle: obstacleIn(standing) };
}

export function deleteCompany(platform: Platform, person: Person, assurance: Assurance): Promise<Done> {
  return orRefused(async () => {
    // Refuses strangers before the owner's connection takes a lock for them.
    await viewCompanyDeletion(platform, person);
    requireAssurance(assurance);
    await platform.db.unsafeOwner.transaction(async (tx) => {
      const standing = await lockedStanding(tx, platform.catalog, person);
      if (standing.role !== "owner") refuseAsForbidden();
      const obstacle = obstacleIn(standing);
      if (obstacle) refuse("reviewersLeft", obstacle);
      await erase(tx, person, standing.kept);
    });
    return { outcome: "done" } as const;
  });
}

/** This lock also waits for whoever is adding a row to the company. */
export async function lockedStanding(tx: Sql, catalog: Catalog, person: Person): Promise<Standing> {
  await tx
    .select({ id: companies.id })
    .from(companies)
    .where(eq(companies.id, person.companyId))
    .for("update");
  return standingIn(tx, catalog, person);
}

/** As the runner would, for a transaction that needs the owner's rights. Returns the new revision. */
export async function audit(
  tx: Sql,
  { companyId, userId, via }: Person,
  action: keyof typeof deeds,
): Promise<number> {
  const [company] = await tx
    .update(companies)
    .set({ revision: sql`${companies.revision} + 1` })
    .where(eq(companies.id, companyId))
    .returning({ revision: companies.revision });
  const { revision } = company ?? refuseAsNotFound();
  await tx.insert(auditEntries).values({ companyId, userId, via, revision, action });
  await announce(tx, companyId, "revision");
  return revision;
}

export async function erase(tx: Sql, person: Person, kept: Kept[]): Promise<void> {
  const { companyId } = person;
  await audit(tx, person, "company.delete");
  for (const submission of kept.filter(({ isBook }) => !isBook)) await retain(tx, companyId, submission);
  await retainBooks(tx, companyId);
  const blanks = Object.entries(getTableColumns(companies)).flatMap(([name, { notNull }]) =>
    notNull ? [] : [[name, null]],
  );
  await tx
    .update(companies)
    .set({ ...Object.fromEntries(blanks), deletedAt: sql`now()` })
    .where(eq(companies.id, companyId));
  await sweep(tx, companyId);
}
