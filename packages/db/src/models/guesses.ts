import { boolean, pgTable, primaryKey, text } from "drizzle-orm/pg-core";
import { bytewiseText, instant } from "./columns";
import { companyId } from "./companies";
import type { Category, Vat } from "./parts";
import { companyRows } from "./policies";

/** What the small model made of a payee, kept so that it is asked only once. Outside the trail: it books nothing. */
export const guesses = pgTable(
  "guesses",
  {
    companyId: companyId(),
    /** The payee and the direction of the money. */
    key: bytewiseText().notNull(),
    askedAt: instant().notNull(),
    isAnswered: boolean().notNull().default(false),
    /** Null where it could not tell. */
    category: text().$type<Category>(),
    vat: text().$type<Vat>(),
  },
  (table) => [primaryKey({ columns: [table.companyId, table.key] }), companyRows()],
);
