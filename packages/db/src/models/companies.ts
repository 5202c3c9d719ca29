import { sql } from "drizzle-orm";
import { date, index, integer, pgPolicy, pgTable, text, unique, uuid } from "drizzle-orm/pg-core";
import { createdAt, id, instant } from "./columns";
import { users } from "./logins";
import { appRole, companyRows, currentCompany, currentUser } from "./policies";

export const companies = pgTable(
  "companies",
  {
    id: id(),
    /** Null until the founder has chosen one. */
    name: text(),
    legalForm: text({ enum: ["ug", "gmbh", "soleTrader", "freelancer"] }),
    street: text(),
    postcode: text(),
    city: text(),
    email: text(),
    phone: text(),
    website: text(),
    /** The day of the deed, from which the company can act. */
    notarisedOn: date(),
    registerCourt: text(),
    registerNumber: text(),
    /** The Steuernummer in its 13 digits, which also say the Land. */
    taxNumber: text(),
    vatId: text(),
    /** Set where it is no business, but the workspace in which this tax advisor asks about all their clients. */
    practiceOf: uuid().unique(),
    /** Counts the company's writes. Raising it is also the lock that puts them in order. */
    revision: integer().notNull().default(0),
    createdAt: createdAt(),
    /** Set on the blank row that stays while something of a deleted company has to be kept. */
    deletedAt: instant(),
  },
  () => [
    pgPolicy("current_company", { to: appRole, using: sql`id = ${currentCompany} and deleted_at is null` }),
    pgPolicy("own_companies", {
      to: appRole,
      for: "select",
      using: sql`id in (select company_id from members where user_id = ${currentUser})`,
    }),
  ],
);

export const companyId = () =>
  uuid()
    .notNull()
    .references(() => companies.id);

export const roles = ["owner", "member", "advisor"] as const;

export const members = pgTable(
  "members",
  {
    id: id(),
    companyId: companyId(),
    userId: uuid()
      .notNull()
      .references(() => users.id),
    role: text({ enum: roles }).notNull(),
    createdAt: createdAt(),
  },
  (table) => [
    unique().on(table.companyId, table.userId),
    index().on(table.userId),
    companyRows(),
    pgPolicy("own_memberships", { to: appRole, for: "select", using: sql`user_id = ${currentUser}` }),
  ],
);

export type Company = typeof companies.$inferSelect;
export type Role = (typeof members.$inferSelect)["role"];
