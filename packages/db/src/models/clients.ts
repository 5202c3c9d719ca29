import { date, integer, pgTable, text, unique } from "drizzle-orm/pg-core";
import { createdAt, id } from "./columns";
import { companyId } from "./companies";
import { companyRows } from "./policies";

export const clients = pgTable(
  "clients",
  {
    id: id(),
    companyId: companyId(),
    /** From 10001, so that it also serves as the debtor's account. */
    number: integer().notNull(),
    name: text().notNull(),
    kind: text({ enum: ["business", "consumer", "authority"] })
      .notNull()
      .default("business"),
    contactName: text(),
    email: text(),
    phone: text(),
    street: text(),
    postcode: text(),
    city: text(),
    country: text().notNull().default("DE"),
    vatId: text(),
    /** BT-10; for an authority, its Leitweg-ID. */
    buyerReference: text(),
    language: text({ enum: ["de", "en"] })
      .notNull()
      .default("de"),
    /** What they are sent. */
    format: text({ enum: ["zugferd", "xrechnung"] })
      .notNull()
      .default("zugferd"),
    paymentDays: integer(),
    notes: text(),
    archivedOn: date(),
    createdAt: createdAt(),
  },
  (table) => [unique().on(table.companyId, table.number), companyRows()],
);

export type Client = typeof clients.$inferSelect;
