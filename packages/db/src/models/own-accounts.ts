import { pgTable, smallint, text, unique } from "drizzle-orm/pg-core";
import { id } from "./columns";
import { companyId } from "./companies";
import type { Category } from "./parts";
import { companyRows } from "./policies";

/** Accounts that a company has added to the chart. Each has a number in both charts, so a switch moves nothing. */
export const ownAccounts = pgTable(
  "own_accounts",
  {
    id: id(),
    companyId: companyId(),
    name: text().notNull(),
    /** It counts as this one does, for tax and in reports. */
    category: text().$type<Category>().notNull(),
    skr03: smallint().notNull(),
    skr04: smallint().notNull(),
  },
  ({ companyId, skr03, skr04 }) => [
    unique().on(companyId, skr03),
    unique().on(companyId, skr04),
    companyRows(),
  ],
);
