import { date, jsonb, pgTable, unique } from "drizzle-orm/pg-core";
import { cents, id } from "./columns";
import { companyId } from "./companies";
import { companyRows } from "./policies";

export interface Subscriber {
  name: string;
  nominal: number;
}

/** What the deed of a GmbH or UG says, as far as its books need it. */
export const foundings = pgTable(
  "foundings",
  {
    id: id(),
    companyId: companyId(),
    notarisedOn: date().notNull(),
    capital: cents().notNull(),
    /** Their nominals come to the capital, unless there are none. */
    shareholders: jsonb().$type<Subscriber[]>().notNull(),
    /** What of the capital the deed asks for at once, where that was stated. */
    dueAtOnce: cents(),
    /** Up to this the company bears its founding costs, VAT included. */
    costCap: cents().notNull(),
  },
  (table) => [unique().on(table.companyId), companyRows()],
);

export type Founding = typeof foundings.$inferSelect;
