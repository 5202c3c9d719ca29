import { type FieldView, pickField, refuse, type Text, verbatim } from "@prokura/core";

const questions = {
  decimalMark: {
    label: { de: "Wie sind die Beträge geschrieben?", en: "How are the amounts written?" },
    options: { ",": verbatim("1.234,56"), ".": verbatim("1,234.56") },
  },
  dateOrder: {
    label: { de: "Wie sind die Tage geschrieben?", en: "How are the dates written?" },
    options: {
      dmy: { de: "Tag, Monat, Jahr", en: "Day, month, year" },
      mdy: { de: "Monat, Tag, Jahr", en: "Month, day, year" },
      ymd: { de: "Jahr, Monat, Tag", en: "Year, month, day" },
    },
  },
  amountIs: {
    label: { de: "Enthält der Betrag die Umsatzsteuer?", en: "Does the amount include VAT?" },
    options: {
      gross: { de: "Ja, er ist brutto", en: "Yes, it is gross" },
      net: { de: "Nein, er ist netto", en: "No, it is net" },
    },
  },
  rate: {
    label: {
      de: "Welcher Steuersatz gilt, wo keiner steht?",
      en: "Which VAT rate applies where none is stated?",
    },
    options: { "19": verbatim("19\u00a0%"), "7": verbatim("7\u00a0%"), "0": verbatim("0\u00a0%") },
  },
  bareRows: {
    label: {
      de: "Was sind Zeilen ohne Nummer, Datum und Kunde?",
      en: "What are rows without number, date and client?",
    },
    options: {
      lines: { de: "Sie gehören zur Rechnung darüber", en: "They belong to the invoice above" },
      skip: { de: "Summen oder Notizen", en: "Totals or notes" },
    },
  },
  equalRows: {
    label: {
      de: "Was bedeuten mehrere Zeilen mit derselben Nummer und demselben Betrag?",
      en: "What do several rows with the same number and the same amount mean?",
    },
    options: {
      once: { de: "Sie wiederholen den Rechnungsbetrag", en: "They repeat the invoice's total" },
      each: { de: "Jede ist eine Position", en: "Each is a line of the invoice" },
    },
  },
  equalPayments: {
    label: {
      de: "Was bedeutet dieselbe Zahlung in mehreren Zeilen einer Rechnung?",
      en: "What does the same payment in several rows of an invoice mean?",
    },
    options: {
      once: { de: "Sie wurde einmal gezahlt", en: "It was paid once" },
      each: { de: "Jede Zeile ist eine Zahlung", en: "Each row is a payment" },
    },
  },
  paidDay: {
    label: {
      de: "Welcher Tag gilt für Zahlungen ohne Datum?",
      en: "Which day counts for payments without a date?",
    },
    options: {
      none: {
        de: "Keiner: offen lassen, bis der Kontoauszug sie zeigt",
        en: "None: leave them open until a statement shows them",
      },
      dueOn: { de: "Der Tag der Fälligkeit", en: "The due date" },
      issuedOn: { de: "Das Rechnungsdatum", en: "The invoice date" },
    },
  },
} satisfies Record<string, { label: Text; options: Record<string, Text> }>;

type Path = keyof typeof questions;
type Answer<Asked extends Path> = keyof (typeof questions)[Asked]["options"];

/** What a list leaves open. Only a question that some row has needed is put to the person. */
export class Questions {
  readonly asked = new Map<Path, FieldView>();

  constructor(private readonly answers: Record<string, string>) {}

  /** Refuses while there is no answer. */
  answer<Asked extends Path>(path: Asked): Answer<Asked> {
    const { label, options } = questions[path];
    const choices = Object.entries<Text>(options).map(([value, words]) => ({ value, label: words }));
    const value = choices.find((one) => one.value === this.answers[path])?.value ?? null;
    this.asked.set(path, pickField(path, label, choices, value));
    return (value as Answer<Asked> | null) ?? refuse("unanswered", label);
  }
}
