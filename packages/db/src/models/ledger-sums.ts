import { date, pgTable, smallint, text, unique, uuid } from "drizzle-orm/pg-core";
import { cents } from "./columns";
import { companyId } from "./companies";
import type { Account, Posting } from "./ledger";
import type { VatRate } from "./paper";
import { keptByTriggers } from "./policies";

/** Which of its days a posting counts on: its entry's, or one of its own three. */
export const ledgerViews = ["booked", "soll", "ist", "cash"] as const;
export type LedgerView = (typeof ledgerViews)[number];

/** Postings added up by month by a trigger, so that a report reads a few rows however many postings there are. */
export const ledgerSums = pgTable(
  "ledger_sums",
  {
    companyId: companyId(),
    view: text({ enum: ledgerViews }).notNull(),
    month: date().notNull(),
    account: text().$type<Account>().notNull(),
    ownAccountId: uuid(),
    taxCase: text().$type<NonNullable<Posting["taxCase"]>>(),
    rate: smallint().$type<VatRate>(),
    part: text({ enum: ["net", "tax"] }),
    amount: cents().notNull(),
  },
  ({ companyId, view, month, account, ownAccountId, taxCase, rate, part }) => [
    unique("ledger_sums_key")
      .on(companyId, view, month, account, ownAccountId, taxCase, rate, part)
      .nullsNotDistinct(),
    keptByTriggers(),
  ],
);
