import { type Cents, formatEuros, type Text, verbatim } from "@prokura/core/pure";
import type { ManualEntry } from "@prokura/db";

export const journalLabels = {
  title: { de: "Journal", en: "Journal" },
  entry: { de: "Buchung", en: "Entry" },
  bookedOn: { de: "Datum", en: "Date" },
  text: { de: "Buchungstext", en: "Description" },
  account: { de: "Konto", en: "Account" },
  debit: { de: "Soll", en: "Debit" },
  credit: { de: "Haben", en: "Credit" },
  amount: { de: "Betrag", en: "Amount" },
  balance: { de: "Saldo", en: "Balance" },
  broughtForward: { de: "Vortrag", en: "Brought forward" },
  change: { de: "Veränderung", en: "Change" },
  reversed: { de: "Storniert", en: "Reversed" },
} satisfies Record<string, Text>;

export const entryNumber = ({ number }: Pick<ManualEntry, "number">): string => `M-${number}`;

export const euros = (cents: Cents): Text => verbatim(formatEuros(cents, { alwaysCents: true }));

/** "12,00 € credit" */
export function withSide(debit: Cents): Text {
  const { de, en } = euros(Math.abs(debit));
  if (debit === 0) return { de, en };
  return debit > 0 ? { de: `${de} Soll`, en: `${en} debit` } : { de: `${de} Haben`, en: `${en} credit` };
}
