import { type SQL, sql } from "drizzle-orm";
import { boolean, index, pgPolicy, pgTable, text } from "drizzle-orm/pg-core";
import { id } from "./columns";
import { appRole, deskRows } from "./policies";

/** The form in which "München", "Muenchen" and "MUNCHEN" are one word. */
export function searchable(words: SQL): SQL {
  const bare = sql`regexp_replace(normalize(${words}, NFKD), '[\\u0300-\\u036f]', '', 'g')`;
  const latin = sql`replace(lower(translate(${bare}, 'ŁłØøĐđı', 'llooddi')), 'ß', 'ss')`;
  return sql`replace(replace(replace(${latin}, 'ae', 'a'), 'oe', 'o'), 'ue', 'u')`;
}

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
        searchable(
          sql`name || ' ' || email || ' ' || postcode || ' ' || city || ' ' || coalesce(street, '')`,
        ),
      ),
  },
  (table) => [
    index().on(table.postcode, table.name, table.id),
    pgPolicy("public_directory", { to: appRole, for: "select", using: sql`true` }),
    deskRows(),
  ],
);

export type Notary = Omit<typeof notaries.$inferSelect, "searchText">;
