import { sql } from "drizzle-orm";
import { boolean, index, pgPolicy, pgTable, text } from "drizzle-orm/pg-core";
import { id } from "./columns";
import { appRole, deskRows } from "./policies";

/** The operator's directory, the same for every company. */
export const notaries = pgTable(
  "notaries",
  {
    id: id(),
    name: text().notNull(),
    email: text().notNull().unique(),
    phone: text(),
    street: text(),
    postcode: text().notNull(),
    city: text().notNull(),
    /** ISO 639-1 codes. */
    languages: text().array().notNull(),
    offersVideo: boolean().notNull(),
    searchText: text()
      .notNull()
      .generatedAlwaysAs(
        sql`folded(name || ' ' || email || ' ' || postcode || ' ' || city || ' ' || coalesce(street, ''))`,
      ),
  },
  (table) => [
    index().on(table.postcode, table.name, table.id),
    pgPolicy("public_directory", { to: appRole, for: "select", using: sql`true` }),
    deskRows(),
  ],
);

export type Notary = Omit<typeof notaries.$inferSelect, "searchText">;
