import { date, index, integer, jsonb, pgTable, text, unique, uuid } from "drizzle-orm/pg-core";
import { cents, createdAt, id } from "./columns";
import { companyId } from "./companies";
import { files } from "./files";
import { companyRows } from "./policies";
import type { ReadDocument, ReadField, ReadRate } from "./reading";

/** A document and its values. It posts nothing: its bill or its transaction does. */
export const receipts = pgTable(
  "receipts",
  {
    id: id(),
    companyId: companyId(),
    number: integer().notNull(),
    fileId: uuid()
      .notNull()
      .unique()
      .references(() => files.id),
    fileName: text().notNull(),
    /** JPEGs of its first pages among `files`, which any browser can show. An XML file has none. */
    pictureIds: uuid().array().notNull().default([]),
    pageCount: integer().notNull().default(0),
    /** As it was read. The columns below start from it, and a person may correct them. */
    reading: jsonb().$type<ReadDocument>().notNull(),
    merchant: text(),
    /** The merchant's own number for it. */
    reference: text(),
    issuedOn: date(),
    currency: text(),
    /** What was spent. That of a credit note is negative, as are its rates. */
    gross: cents(),
    rates: jsonb().$type<ReadRate[]>().notNull().default([]),
    unsure: text().array().$type<ReadField[]>().notNull().default([]),
    /** Of a business meal (§ 4(5) no. 2 EStG). */
    occasion: text(),
    guests: text(),
    note: text(),
    createdAt: createdAt(),
  },
  (table) => [
    unique().on(table.companyId, table.number),
    index().on(table.companyId, table.gross),
    index().on(table.companyId, table.issuedOn, table.number),
    companyRows(),
  ],
);

export type Receipt = typeof receipts.$inferSelect;
