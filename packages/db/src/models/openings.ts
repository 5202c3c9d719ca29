import { boolean, date, jsonb, pgTable } from "drizzle-orm/pg-core";
import { cents, id } from "./columns";
import { companyId } from "./companies";
import { companyRows } from "./policies";

type Amounts = Partial<Record<string, number>>;

const amounts = () => jsonb().$type<Amounts>().notNull().default({});

/** What a business that moves in says of the time before. The ledger posts only what its documents leave of it. */
export const openings = pgTable(
  "openings",
  {
    id: id(),
    companyId: companyId().unique(),
    /** The first day of the books here. All balances are those of the evening before. */
    startsOn: date().notNull(),
    /** By bank account, in its currency. */
    accounts: amounts(),
    /** What those in another currency were worth. */
    euros: amounts(),
    /** By account of the ledger, each positive on its usual side. */
    balances: amounts(),
    /** For returns that were filed elsewhere. A refund that is to come is negative. */
    vatOwed: cents(),
    /** Income and expenses of the fiscal year before the start, by category. */
    totals: amounts(),
    /** When the totals were stated. The status may end later in the year. */
    wasSmallBusiness: boolean().notNull().default(false),
    /** For the days before the start that belong to a return which is filed here. */
    unfiled: amounts(),
    /** By § 19(2) UStG: of the calendar year before that of the start, and of that one up to the start. */
    turnoverLastYear: cents(),
    turnoverThisYear: cents(),
  },
  () => [companyRows()],
);

export type OpeningRow = typeof openings.$inferSelect;
