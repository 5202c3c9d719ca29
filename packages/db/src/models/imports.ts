import { sql } from "drizzle-orm";
import { boolean, date, index, integer, jsonb, pgTable, primaryKey, text, uuid } from "drizzle-orm/pg-core";
import { bankAccountKinds, bankAccounts, type Movement, type Provider } from "./bank-accounts";
import { bytea, bytewiseText, cents, createdAt, id, instant } from "./columns";
import { companyId } from "./companies";
import type { Part } from "./parts";
import { companyRows } from "./policies";

type Words = { de: string; en: string };

/** It is a preview until it is `imported`, and only that step and the last are in the trail. */
const importStatuses = ["reading", "mapping", "comparing", "waiting", "imported", "removed"] as const;

/** A row's place in its import. */
export interface RowKey {
  bookedOn: string;
  position: number;
}

/** One file or archive of statements, and the batch by which its transactions come and go. */
export const imports = pgTable(
  "imports",
  {
    id: id(),
    companyId: companyId(),
    name: text().notNull().default(""),
    status: text({ enum: importStatuses }).notNull().default("reading"),
    /** Raised whenever its preview is made anew. Work on an earlier one stops, and its button no longer counts. */
    version: integer().notNull().default(0),
    /** The fingerprint of what its preview was compared with. */
    basis: text(),
    /** The transactions that it adds, or that its removal takes. */
    count: integer().notNull().default(0),
    /** While a job adds, removes or restores them: which, how many are done, and the last of those. */
    moving: jsonb().$type<{ way: "add" | "remove" | "restore"; done: number; after?: RowKey }>(),
    /** When it was last imported, removed or restored. */
    revision: integer(),
    /** When work on it last got further. */
    touchedAt: instant().notNull().defaultNow(),
    createdAt: createdAt(),
  },
  (table) => [index().on(table.companyId, table.createdAt), companyRows()],
);

const importId = () =>
  uuid()
    .notNull()
    .references(() => imports.id, { onDelete: "cascade" });

/** As it was received. Not among `files`, which are for good: a preview that is discarded leaves nothing. */
export const importFiles = pgTable(
  "import_files",
  {
    id: id(),
    companyId: companyId(),
    importId: importId(),
    name: text().notNull(),
    bytes: bytea().notNull(),
    /** What the reader said of it besides its rows, or why it could not be read. */
    summary: jsonb(),
    problem: jsonb().$type<Words>(),
    /** A person's answer to what its columns mean. */
    mapping: jsonb(),
  },
  (table) => [index().on(table.importId), companyRows()],
);

/**
 * `alike` is added although a transaction has its day and amount. `merged` joins a transaction that is there, since an
 * expense list and a statement name the same payment. The last four are skipped.
 */
export const rowVerdicts = ["new", "alike", "merged", "known", "details", "pending", "closed"] as const;
export type RowVerdict = (typeof rowVerdicts)[number];

/** Rows by verdict, and the money of those that are added. */
export type Tally = Partial<Record<RowVerdict | "moneyIn" | "moneyOut", number>>;

/** What one file says of one account in one currency. */
export const importSections = pgTable(
  "import_sections",
  {
    companyId: companyId(),
    importId: importId(),
    number: integer().notNull(),
    format: text().notNull(),
    layoutKey: text(),
    /** The same for the sections of one account. */
    accountKey: text().notNull(),
    /** The IBAN or number that the file gives. */
    statedId: text(),
    bic: text(),
    currency: text().notNull(),
    /** Without one, either `isNew` adds an account of this name and kind, or a person has yet to choose. */
    accountId: uuid().references(() => bankAccounts.id, { onDelete: "set null" }),
    isNew: boolean().notNull().default(false),
    isChosen: boolean().notNull().default(false),
    name: text().notNull(),
    kind: text({ enum: [...bankAccountKinds, "private"] }).notNull(),
    provider: text().$type<Provider>(),
    /** Of its booked rows, if it has any. */
    firstOn: date(),
    lastOn: date(),
    opening: cents(),
    closing: cents(),
    closingOn: date(),
    isBalanced: boolean(),
    tally: jsonb().$type<Tally>().notNull().default({}),
  },
  (table) => [
    primaryKey({ columns: [table.importId, table.number] }),
    index().on(table.accountId, table.closingOn),
    companyRows(),
  ],
);

/** What an expense list says of a row, beyond what a statement would. */
export interface ListedExpense extends Pick<Part, "businessShare"> {
  /** A category, or an own account's id. */
  purpose: string;
  /** Without signs, they come to its amount. Absent where the list says nothing of VAT. */
  pieces?: Pick<Part, "amount" | "vat" | "tax">[];
}

/** The figures of a row whose file gives the sum of all of a payment's refunds so far. */
export interface RunningTotal {
  amount: number;
  euros?: number;
  foreignAmount?: number;
}

/**
 * A row as its file has it. It stays after the import, so that later files are compared with what the bank said and
 * not with what a person has made of it. A statement's rows have one index and no foreign key, since each costs every
 * row of a large file.
 */
export const importRows = pgTable(
  "import_rows",
  {
    companyId: uuid().notNull(),
    importId: uuid().notNull(),
    bookedOn: date().notNull(),
    position: integer().notNull(),
    section: integer().notNull(),
    /** That of its transaction. */
    id: uuid().notNull().defaultRandom(),
    verdict: text({ enum: rowVerdicts }).notNull(),
    /** Of a payment in a batch: the position of the first one, and what they come to. */
    batch: integer(),
    batchAmount: cents(),
    valueOn: date(),
    amount: cents().notNull(),
    euros: cents(),
    movement: text().$type<Movement>(),
    foreignAmount: cents(),
    foreignCurrency: text(),
    party: text().notNull(),
    partyKey: bytewiseText().notNull(),
    partyIban: text(),
    memo: text().notNull(),
    bookingText: text(),
    endToEndId: text(),
    creditorId: text(),
    bankReference: text(),
    listed: jsonb().$type<ListedExpense>(),
    /** Its own figures are then what that adds to the refunds that were there. */
    runningTotal: jsonb().$type<RunningTotal>(),
    /** Its transaction as it stood when the import was removed. */
    removed: jsonb(),
  },
  (table) => [
    primaryKey({ columns: [table.importId, table.bookedOn, table.position] }),
    index("import_rows_listed").on(table.id).where(sql`listed is not null`),
    companyRows(),
  ],
);

/** What a company has said about tables with these headings. */
export const statementLayouts = pgTable(
  "statement_layouts",
  {
    companyId: companyId(),
    key: text().notNull(),
    mapping: jsonb(),
    /** By currency, where such files name no account. */
    accounts: jsonb().$type<Record<string, string>>().notNull().default({}),
  },
  (table) => [primaryKey({ columns: [table.companyId, table.key] }), companyRows()],
);

export type Import = typeof imports.$inferSelect;
export type ImportSection = typeof importSections.$inferSelect;
export type ImportRow = typeof importRows.$inferSelect;
