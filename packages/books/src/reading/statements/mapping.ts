// Light enough for actions and screens to import: no reader is loaded from here.
import type { Problem, Text } from "@prokura/core/pure";
import { z } from "zod";
import { type ListWord, listMappingSchema } from "./list/mapping";

export const columnMeanings = {
  date: { de: "Buchungstag", en: "Booking date" },
  amount: { de: "Betrag", en: "Amount" },
  debit: { de: "Ausgang (Soll)", en: "Money out (debit)" },
  credit: { de: "Eingang (Haben)", en: "Money in (credit)" },
  direction: { de: "Soll/Haben-Kennzeichen", en: "Debit or credit mark" },
  party: { de: "Name der Gegenpartei", en: "Name of the other party" },
  payer: { de: "Zahler", en: "Payer" },
  payee: { de: "Empfänger", en: "Payee" },
  partyIban: { de: "IBAN der Gegenpartei", en: "IBAN of the other party" },
  memo: { de: "Verwendungszweck", en: "Memo" },
  description: { de: "Beschreibung mit dem Namen", en: "Description with the name" },
  bookingText: { de: "Umsatzart", en: "Kind of transaction" },
  valueDate: { de: "Wertstellung", en: "Value date" },
  startDate: { de: "Tag des Auftrags oder Kaufs", en: "Date of order or purchase" },
  currency: { de: "Währung", en: "Currency" },
  status: { de: "Status", en: "Status" },
  effect: { de: "Auswirkung auf den Kontostand", en: "Effect on the balance" },
  balance: { de: "Kontostand", en: "Balance" },
  fee: { de: "Zusätzliche Gebühr", en: "Fee on top" },
  foreignAmount: { de: "Betrag in Fremdwährung", en: "Amount in foreign currency" },
  foreignCurrency: { de: "Fremdwährung", en: "Foreign currency" },
  account: { de: "Eigenes Konto", en: "Own account" },
  endToEndId: { de: "End-to-End-Referenz", en: "End-to-end reference" },
  creditorId: { de: "Gläubiger-ID", en: "Creditor id" },
  bankReference: { de: "Transaktionsnummer", en: "Transaction id" },
} satisfies Record<string, Text>;

export type ColumnMeaning = keyof typeof columnMeanings;

/** Date order, decimal mark and currency count only where the file leaves them open, so it may be saved in another way next time. */
export const mappingSchema = z.object({
  /** By position, `null` for a column that is left unread. Memo columns are joined; of others the first filled one counts. */
  columns: z.array(z.enum(Object.keys(columnMeanings) as ColumnMeaning[]).nullable()).max(200),
  dateOrder: z.enum(["dmy", "mdy", "ymd"]).optional(),
  decimalMark: z.enum([",", "."]).optional(),
  /** Credit card statements often show spending as positive. */
  moneyOut: z.enum(["negative", "positive"]).optional(),
  currency: z
    .string()
    .regex(/^[A-Z]{3}$/)
    .optional(),
  /** Makes it an expense list, which has columns of its own. */
  list: listMappingSchema.optional(),
});

export type Mapping = z.infer<typeof mappingSchema>;

/** What is missing or ambiguous. Unless it is about the columns, its `choices` are the values for `field`. */
export interface MappingQuestion extends Problem {
  field: keyof Mapping;
}

export interface TableLayout {
  /** The same for every file with these headings, however it was saved. */
  key: string;
  /** Empty strings where the file has no header. */
  headings: string[];
  /** The first few rows. */
  samples: string[][];
  /** What was used or, while there are questions, the best guess. */
  mapping: Mapping;
  /** Of an expense list. */
  words?: ListWord[];
  questions: MappingQuestion[];
}
