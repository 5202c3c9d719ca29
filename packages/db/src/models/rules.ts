import { integer, jsonb, numeric, pgTable, text, unique } from "drizzle-orm/pg-core";
import { cents, createdAt, id } from "./columns";
import { companyId } from "./companies";
import type { Category, Part, Vat } from "./parts";
import { companyRows } from "./policies";

/** It categorises the transactions that meet all of its conditions. */
export const rules = pgTable(
  "rules",
  {
    id: id(),
    companyId: companyId(),
    number: integer().notNull(),
    party: text(),
    memo: text(),
    iban: text(),
    direction: text({ enum: ["in", "out"] }),
    /** Without a sign. */
    least: cents(),
    most: cents(),
    category: text().$type<Category>().notNull(),
    own: jsonb().$type<NonNullable<Part["own"]>>(),
    vat: text().$type<Vat>().notNull(),
    businessShare: numeric({ mode: "number" }),
    createdAt: createdAt(),
  },
  (table) => [unique().on(table.companyId, table.number), companyRows()],
);

export type Rule = typeof rules.$inferSelect;
