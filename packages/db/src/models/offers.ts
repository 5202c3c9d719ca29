import { date, index, integer, jsonb, pgTable, text, unique, uuid } from "drizzle-orm/pg-core";
import { clients } from "./clients";
import { cents, createdAt, id } from "./columns";
import { companyId } from "./companies";
import type { Terms } from "./paper";
import { companyRows } from "./policies";

export const offerStatuses = ["open", "accepted", "declined"] as const;

export const offers = pgTable(
  "offers",
  {
    id: id(),
    companyId: companyId(),
    clientId: uuid()
      .notNull()
      .references(() => clients.id),
    number: text().notNull(),
    /** The year that the number names, and its running part. */
    year: integer().notNull(),
    sequence: integer().notNull(),
    status: text({ enum: offerStatuses }).notNull().default("open"),
    terms: jsonb().$type<Terms>().notNull(),
    /** These four repeat, for lists, what the terms come to. The total is not in the trail. */
    issuedOn: date().notNull(),
    validUntil: date().notNull(),
    currency: text().notNull().default("EUR"),
    gross: cents().notNull().default(0),
    createdAt: createdAt(),
  },
  ({ companyId, clientId, number, year, sequence, status, issuedOn }) => [
    unique().on(companyId, number),
    unique().on(companyId, year, sequence),
    index().on(companyId, issuedOn, number),
    index().on(companyId, status, issuedOn, number),
    index().on(clientId, issuedOn, number),
    companyRows(),
  ],
);

export type Offer = typeof offers.$inferSelect;
