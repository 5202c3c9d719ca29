import { sql } from "drizzle-orm";
import { pgPolicy, pgTable, primaryKey, text } from "drizzle-orm/pg-core";
import { appRole } from "./policies";

export const officeKinds = ["taxOffice", "tradeOffice"] as const;

/** The operator's lists, the same for every company. They say where an office is, not whom it serves. */
export const offices = pgTable(
  "offices",
  {
    kind: text({ enum: officeKinds }).notNull(),
    /** What a later import knows it by: its number, or else its name and town. */
    key: text().notNull(),
    /** A tax office's four digits, or the eight of a trade office's municipality. */
    number: text(),
    name: text().notNull(),
    street: text(),
    postcode: text(),
    city: text(),
    phone: text(),
    email: text(),
    searchText: text()
      .notNull()
      .generatedAlwaysAs(
        sql`folded(name || ' ' || coalesce(city, '') || ' ' || coalesce(postcode, '') || ' ' || coalesce(number, ''))`,
      ),
  },
  (table) => [
    primaryKey({ columns: [table.kind, table.key] }),
    pgPolicy("public_directory", { to: appRole, for: "select", using: sql`true` }),
  ],
);

export type OfficeKind = (typeof officeKinds)[number];
export type Office = Omit<typeof offices.$inferSelect, "kind" | "key" | "searchText">;
