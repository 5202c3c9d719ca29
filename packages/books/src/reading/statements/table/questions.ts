import type { Text } from "@prokura/core/pure";
import type { MappingQuestion } from "../mapping";
import type { DateOrder } from "./dates";

const choicesOf = (labels: Record<string, Text>, values = Object.keys(labels)): MappingQuestion["choices"] =>
  Object.entries(labels).flatMap(([value, label]) => (values.includes(value) ? [{ value, label }] : []));

export const askForDate: MappingQuestion = {
  code: "dateColumnMissing",
  field: "columns",
  message: {
    de: "Geben Sie an, in welcher Spalte der Buchungstag steht.",
    en: "Say which column holds the booking date.",
  },
};

export const askForAmount: MappingQuestion = {
  code: "amountColumnMissing",
  field: "columns",
  message: {
    de: "Geben Sie an, in welcher Spalte der Betrag steht, oder in welchen beiden Ausgang und Eingang.",
    en: "Say which column holds the amount, or which two hold money out and money in.",
  },
};

export const askToCheckColumns: MappingQuestion = {
  code: "columnsUnsure",
  field: "columns",
  message: {
    de: "Die Überschriften sagen nicht eindeutig, was in den Spalten steht. Prüfen Sie die Zuordnung.",
    en: "The headings do not say clearly what the columns hold. Check what each is taken for.",
  },
};

export function askForDateOrder(example: string, orders: DateOrder[]): MappingQuestion {
  const labels = {
    dmy: { de: "Tag, Monat, Jahr", en: "Day, month, year" },
    mdy: { de: "Monat, Tag, Jahr", en: "Month, day, year" },
    ymd: { de: "Jahr, Monat, Tag", en: "Year, month, day" },
  };
  return {
    code: "dateOrderAmbiguous",
    field: "dateOrder",
    message: {
      de: `Das Datum „${example}“ ist mehrdeutig. Geben Sie die Reihenfolge von Tag, Monat und Jahr an.`,
      en: `The date "${example}" is ambiguous. Give the order of day, month and year.`,
    },
    choices: choicesOf(labels, orders),
  };
}

export function askForDecimalMark(example: string): MappingQuestion {
  return {
    code: "decimalMarkAmbiguous",
    field: "decimalMark",
    message: {
      de: `Der Betrag „${example}“ ist mehrdeutig. Geben Sie an, welches Zeichen vor den Cent steht.`,
      en: `The amount "${example}" is ambiguous. Say which mark comes before the cents.`,
    },
    choices: choicesOf({
      ",": { de: "Komma: 1.234,56", en: "Comma: 1.234,56" },
      ".": { de: "Punkt: 1,234.56", en: "Full stop: 1,234.56" },
    }),
  };
}

export const askForSign: MappingQuestion = {
  code: "signAmbiguous",
  field: "moneyOut",
  message: {
    de: "Die Beträge sind meist positiv, wie bei mancher Kreditkarte oder in einer Ausgabenliste. Geben Sie an, was ein positiver Betrag bedeutet.",
    en: "The amounts are mostly positive, as spending is on some credit cards and in an expense list. Say what a positive amount means.",
  },
  choices: choicesOf({
    negative: { de: "Geld kam herein", en: "Money came in" },
    positive: { de: "Geld ging hinaus", en: "Money went out" },
  }),
};

export const askForListSign: MappingQuestion = {
  code: "signAmbiguous",
  field: "moneyOut",
  message: {
    de: "Die Liste hat positive und negative Beträge. Geben Sie an, welche die Ausgaben sind; die anderen gelten als Erstattungen.",
    en: "The list has positive and negative amounts. Say which are the expenses; the others count as refunds.",
  },
  choices: [
    { value: "positive", label: { de: "Ausgaben sind positiv", en: "Expenses are positive" } },
    { value: "negative", label: { de: "Ausgaben sind negativ", en: "Expenses are negative" } },
  ],
};
