import { sql } from "drizzle-orm";
import { bigint, boolean, index, integer, pgPolicy, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { createdAt, id, instant } from "./columns";
import { appRole } from "./policies";

// The shapes are better-auth's, which reaches these tables as the owner.

const timestamps = () => ({ createdAt: createdAt(), updatedAt: createdAt() });

export const users = pgTable(
  "users",
  {
    id: id(),
    name: text().notNull(),
    email: text().notNull().unique(),
    emailVerified: boolean().notNull().default(false),
    image: text(),
    locale: text({ enum: ["de", "en"] })
      .notNull()
      .default("de"),
    /** True for staff, from the moment their account is made, and for nobody else. */
    twoFactorEnabled: boolean().notNull().default(false),
    ...timestamps(),
  },
  () => [
    pgPolicy("fellow_members", {
      to: appRole,
      for: "select",
      using: sql`id in (select user_id from members)`,
    }),
    pgPolicy("named_in_trail", {
      to: appRole,
      for: "select",
      using: sql`exists (select from audit_entries where user_id = users.id)`,
    }),
  ],
);

const userId = () =>
  uuid()
    .notNull()
    .references(() => users.id, { onDelete: "cascade" });

export const sessions = pgTable(
  "sessions",
  {
    id: id(),
    userId: userId(),
    token: text().notNull().unique(),
    expiresAt: instant().notNull(),
    ipAddress: text(),
    userAgent: text(),
    ...timestamps(),
  },
  (table) => [index().on(table.userId)],
).enableRLS();

export const credentials = pgTable(
  "credentials",
  {
    id: id(),
    userId: userId(),
    accountId: text().notNull(),
    providerId: text().notNull(),
    password: text(),
    accessToken: text(),
    refreshToken: text(),
    idToken: text(),
    accessTokenExpiresAt: instant(),
    refreshTokenExpiresAt: instant(),
    scope: text(),
    ...timestamps(),
  },
  (table) => [index().on(table.userId)],
).enableRLS();

export const secondFactors = pgTable("second_factors", {
  id: id(),
  userId: userId().unique(),
  /** Both are encrypted with the installation's secret. */
  secret: text().notNull(),
  backupCodes: text().notNull(),
  verified: boolean().notNull().default(true),
  failedVerificationCount: integer().notNull().default(0),
  lockedUntil: instant(),
  /** When its first code was accepted. Until then, signing in shows the key. */
  enrolledAt: instant(),
}).enableRLS();

export const verifications = pgTable(
  "verifications",
  {
    id: id(),
    identifier: text().notNull(),
    value: text().notNull(),
    expiresAt: instant().notNull(),
    ...timestamps(),
  },
  (table) => [index().on(table.identifier)],
).enableRLS();

export const rateLimits = pgTable("rate_limits", {
  id: id(),
  key: text().notNull().unique(),
  count: integer().notNull(),
  lastRequest: bigint({ mode: "number" }).notNull(),
}).enableRLS();

/** Generated on first start and shared by every instance. */
export const secrets = pgTable("secrets", {
  name: text().primaryKey(),
  value: text().notNull(),
}).enableRLS();
