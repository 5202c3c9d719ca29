import { randomUUID } from "node:crypto";
import { refuse } from "@prokura/core";
import {
  auditEntries,
  type Company,
  companies,
  type Database,
  members,
  type Role,
  type Sql,
} from "@prokura/db";
import { and, eq, isNull, sql } from "drizzle-orm";

export const maxCompanies = 50;

export interface CompanyListing {
  id: string;
  name: string | null;
  role: Role;
  createdAt: Date;
}

/** A company without a name yet, owned by this person. Returns its id. */
export function createCompany(db: Database, userId: string): Promise<string> {
  return founding(db, userId, async (tx, found) => {
    const owned = await tx.$count(members, and(eq(members.userId, userId), eq(members.role, "owner")));
    if (owned >= maxCompanies) {
      refuse("tooManyCompanies", {
        de: `Eine Person kann höchstens ${maxCompanies} Unternehmen anlegen. Bitte nutzen Sie eines Ihrer bestehenden.`,
        en: `One person can create at most ${maxCompanies} companies. Please use one that you already have.`,
      });
    }
    return found("owner");
  });
}

/** The id of a tax advisor's own workspace, made when it is first asked for. It has no owner, so nobody can be invited. */
export function openPractice(db: Database, userId: string): Promise<string> {
  return founding(db, userId, async (tx, found) => {
    const [own] = await tx
      .select({ id: companies.id })
      .from(companies)
      .where(eq(companies.practiceOf, userId));
    return own?.id ?? found("advisor", { name: "Kanzlei", practiceOf: userId });
  });
}

type Found = (role: Role, details?: Partial<Company>) => Promise<string>;

/** Under a lock, so that simultaneous requests of one person cannot slip past a check together. */
function founding(
  db: Database,
  userId: string,
  decide: (tx: Sql, found: Found) => Promise<string>,
): Promise<string> {
  const companyId = randomUUID();
  return db.transaction({ companyId, userId }, async (tx) => {
    await tx.execute(
      sql`select pg_advisory_xact_lock(hashtext(${userId})), set_config('prokura.revision', '1', true)`,
    );
    return decide(tx, async (role, details) => {
      await tx.insert(companies).values({ ...details, id: companyId, revision: 1 });
      await tx
        .insert(auditEntries)
        .values({ companyId, revision: 1, action: "company.create", userId, via: "form" });
      await tx.insert(members).values({ companyId, userId, role });
      return companyId;
    });
  });
}

/** Oldest first, and without a practice. */
export function listCompanies(db: Database, userId: string): Promise<CompanyListing[]> {
  return db.transaction({ userId, readOnly: true }, (tx) =>
    tx
      .select({ id: companies.id, name: companies.name, role: members.role, createdAt: companies.createdAt })
      .from(members)
      .innerJoin(companies, eq(companies.id, members.companyId))
      .where(and(eq(members.userId, userId), isNull(companies.practiceOf)))
      .orderBy(companies.createdAt),
  );
}
