import { isNotNull, isNull } from "drizzle-orm";
import { boolean, date, index, integer, pgTable, primaryKey, text, unique, uuid } from "drizzle-orm/pg-core";
import { bytea, bytewiseText, createdAt, id } from "./columns";
import { companyId } from "./companies";
import { companyRows } from "./policies";

export const clients = pgTable(
  "clients",
  {
    id: id(),
    companyId: companyId(),
    /** From 10001, so that it also serves as the debtor's account. */
    number: integer().notNull(),
    name: text().notNull(),
    kind: text({ enum: ["business", "consumer", "authority"] })
      .notNull()
      .default("business"),
    contactName: text(),
    email: text(),
    phone: text(),
    street: text(),
    postcode: text(),
    city: text(),
    country: text().notNull().default("DE"),
    vatId: text(),
    /** BT-10; for an authority, its Leitweg-ID. */
    buyerReference: text(),
    language: text({ enum: ["de", "en"] })
      .notNull()
      .default("de"),
    /** What they are sent. */
    format: text({ enum: ["zugferd", "xrechnung"] })
      .notNull()
      .default("zugferd"),
    paymentDays: integer(),
    notes: text(),
    archivedOn: date(),
    /** Kept by a trigger: the name's folded letters and digits, by which clients are sorted. */
    nameKey: bytewiseText().notNull().default(""),
    /** Kept by a trigger: the folded words that they are found by, between spaces, those of the name first. */
    searchWords: text().notNull().default(""),
    createdAt: createdAt(),
  },
  ({ companyId, number, nameKey, archivedOn }) => [
    unique().on(companyId, number),
    index("clients_active").on(companyId, nameKey, number).where(isNull(archivedOn)),
    index("clients_archived").on(companyId, nameKey, number).where(isNotNull(archivedOn)),
    companyRows(),
  ],
);

/** Each client's `searchWords`, a row apiece, kept by a trigger. The key is the order of a search's hits. */
export const clientWords = pgTable(
  "client_words",
  {
    companyId: uuid().notNull(),
    isArchived: boolean().notNull(),
    inName: boolean().notNull(),
    /** Ends in a space, so that a whole word is looked for like any other prefix. */
    word: bytewiseText().notNull(),
    nameKey: bytewiseText().notNull(),
    clientId: uuid().notNull(),
    /** All of the client's again, so that the index alone can test for further words. */
    searchWords: bytewiseText().notNull(),
  },
  ({ companyId, isArchived, inName, word, nameKey, clientId, searchWords }) => [
    primaryKey({
      name: "client_words_pk",
      columns: [companyId, isArchived, inName, word, nameKey, clientId, searchWords],
    }),
    companyRows(),
  ],
);

/** The list that a person is previewing. It goes once it is imported or replaced, or else in the night after it is a day old. */
export const clientUploads = pgTable(
  "client_uploads",
  {
    id: id(),
    companyId: companyId(),
    userId: uuid(),
    bytes: bytea().notNull(),
    /** The fingerprint of what the preview showed. */
    plan: text().notNull(),
    createdAt: createdAt(),
  },
  (table) => [unique().on(table.companyId, table.userId), companyRows()],
);

export type Client = typeof clients.$inferSelect;
