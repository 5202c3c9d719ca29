import { eachLocale, formatDay, type Text, verbatim } from "@prokura/core/pure";
import type { Import, RowVerdict } from "@prokura/db";
import type { Period } from "./period";

export const figure = (count: number): string => count.toLocaleString("de");

export function transactionsCounted(count: number): Text {
  return count === 1
    ? { de: "1 Umsatz", en: "1 transaction" }
    : { de: `${figure(count)} Umsätze`, en: `${figure(count)} transactions` };
}

export function periodInWords({ from, to }: Period): Text {
  const until = { de: "bis", en: "to" };
  if (from === to) return verbatim(formatDay(from));
  return eachLocale((locale) => `${formatDay(from)} ${until[locale]} ${formatDay(to)}`);
}

export type Skipped = Exclude<RowVerdict, "new" | "alike">;

export const skippedWords: Record<Skipped, Text> = {
  merged: { de: "Mit einem vorhandenen Umsatz vereint", en: "Merged with a transaction that is there" },
  known: { de: "Schon vorhanden", en: "Already there" },
  details: { de: "Einzelheiten zu Umsätzen eines Kontoauszugs", en: "Details of a statement's transactions" },
  closed: { de: "Neu, aber in einem abgeschlossenen Monat", en: "New, but in a closed month" },
  pending: { de: "Erst vorgemerkt", en: "Still pending" },
};

const movingWords: Record<NonNullable<Import["moving"]>["way"], Text> = {
  add: { de: "Wird importiert", en: "Being imported" },
  remove: { de: "Wird zurückgenommen", en: "Being taken back" },
  restore: { de: "Wird wiederhergestellt", en: "Being restored" },
};

const importStatusWords: Record<Import["status"], Text> = {
  reading: { de: "Wird gelesen", en: "Being read" },
  mapping: { de: "Spalten zuordnen", en: "Columns need mapping" },
  comparing: { de: "Wird abgeglichen", en: "Being compared" },
  waiting: { de: "Wartet auf Ihre Bestätigung", en: "Waiting for your confirmation" },
  imported: { de: "Importiert", en: "Imported" },
  removed: { de: "Zurückgenommen", en: "Taken back" },
};

export function importStateOf({ status, moving }: Pick<Import, "status" | "moving">): Text {
  return moving ? movingWords[moving.way] : importStatusWords[status];
}

export const importLabels = {
  file: { de: "Kontoauszug", en: "Statement" },
  period: { de: "Zeitraum", en: "Period" },
  transactions: { de: "Umsätze", en: "Transactions" },
  skipped: { de: "Übersprungen", en: "Skipped" },
} satisfies Record<string, Text>;
