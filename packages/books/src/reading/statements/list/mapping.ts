// Light enough for actions and screens to import: no reader is loaded from here.
import type { Text } from "@prokura/core/pure";
import { z } from "zod";

export const listMeanings = {
  date: { de: "Datum", en: "Date" },
  payee: { de: "Bezahlt an", en: "Paid to" },
  memo: { de: "Beschreibung", en: "Description" },
  category: { de: "Kategorie oder Sachkonto", en: "Category or ledger account" },
  gross: { de: "Gezahlter Betrag (brutto)", en: "Amount paid (gross)" },
  net: { de: "Nettobetrag", en: "Net amount" },
  tax: { de: "Umsatzsteuer in Euro", en: "VAT in euros" },
  rate: { de: "Umsatzsteuersatz", en: "VAT rate" },
  businessShare: { de: "Betrieblicher Anteil in %", en: "Business share in %" },
  privateShare: { de: "Privatanteil in %", en: "Private share in %" },
  paidBy: { de: "Bezahlt mit oder von", en: "Paid with or by" },
  currency: { de: "Währung", en: "Currency" },
  income: { de: "Einnahme (wird übersprungen)", en: "Income (is skipped)" },
} satisfies Record<string, Text>;

export type ListMeaning = keyof typeof listMeanings;
export type ListColumns = (ListMeaning | null)[];

/** In place of a category: these rows are no expenses. */
export const leftOut = "leaveOut";

export const mostListWords = 500;

/** What a person says of an expense list. Without `columns`, its headings decide. */
export const listMappingSchema = z.object({
  columns: z
    .array(z.enum(Object.keys(listMeanings) as ListMeaning[]).nullable())
    .max(200)
    .optional(),
  /** By `ListWord.key`: a category, an own account's id, or `leftOut`. */
  categories: z.record(z.string().max(200), z.string().max(40)).optional(),
});

export type ListMapping = z.infer<typeof listMappingSchema>;

/** One of a list's own categories. A row without one goes by its payee. */
export interface ListWord {
  /** The same whatever its case and umlauts. */
  key: string;
  word: string;
  isPayee: boolean;
  count: number;
  /** Of its first row. */
  payee: string;
  memo: string;
}
