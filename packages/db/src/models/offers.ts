import { index, jsonb, pgTable, text, unique, uuid } from "drizzle-orm/pg-core";
import { clients } from "./clients";
import { cents, createdAt, id } from "./columns";
import { companyId } from "./companies";
import type { Terms } from "./paper";
import { companyRows } from "./policies";

export const offers = pgTable(
  "offers",
  {
    id: id(),
    companyId: companyId(),
    clientId: uuid()
      .notNull()
      .references(() => clients.id),
    number: text().notNull(),
    status: text({ enum: ["open", "accepted", "declined"] })
      .notNull()
      .default("open"),
    terms: jsonb().$type<Terms>().notNull(),
    currency: text().notNull().default("EUR"),
    gross: cents().notNull(),
    createdAt: createdAt(),
  },
  (table) => [unique().on(table.companyId, table.number), index().on(table.clientId), companyRows()],
);

export type Offer = typeof offers.$inferSelect;
