import { type Day, formatDay, type Text, verbatim } from "@prokura/core";
import { joined } from "../bank/list/words";
import { formatMoney } from "../paper";
import { monthOf, periodName } from "../periods/period";
import type { ClientStanding, Due } from "./standing";

export const standingLabels = {
  client: { de: "Mandant", en: "Client" },
  documents: { de: "Fehlende Unterlagen", en: "Missing documents" },
  months: { de: "Offene Monate", en: "Open months" },
  vat: { de: "Voranmeldung", en: "VAT return" },
  deadline: { de: "Nächste Frist", en: "Next deadline" },
} satisfies Record<string, Text>;

export const noBooks = { de: "Führt noch keine Bücher", en: "Keeps no books yet" };
const none = { de: "Keine", en: "None" };

export function receiptsWords({ missingReceipts: count }: ClientStanding): Text {
  const figure = count.toLocaleString("de");
  if (count === 0) return { de: "Kein Beleg fehlt", en: "No receipt missing" };
  return count === 1
    ? { de: "1 Beleg", en: "1 receipt" }
    : { de: `${figure} Belege`, en: `${figure} receipts` };
}

/** What hangs on the missing receipts, and what cannot be judged yet. */
export function receiptsDetail({ inputTaxAtStake, withoutCategory }: ClientStanding): Text | undefined {
  const [tax, unjudged] = [formatMoney(inputTaxAtStake), withoutCategory.toLocaleString("de")];
  const parts = [
    inputTaxAtStake > 0 && { de: `${tax} Vorsteuer`, en: `${tax} input tax` },
    withoutCategory > 0 && { de: `ohne Kategorie: ${unjudged}`, en: `without a category: ${unjudged}` },
  ];
  return parts.some(Boolean) ? joined(parts, " · ") : undefined;
}

export function monthsWords([first, ...later]: readonly Day[]): Text {
  if (!first) return none;
  const name = periodName(monthOf(first));
  const count = later.length + 1;
  return count === 1 ? name : { de: `${count}, ab ${name.de}`, en: `${count}, from ${name.en}` };
}

export function dueWords(due: Due | undefined): Text {
  if (!due) return none;
  const day = formatDay(due.day);
  return due.isOverdue ? { de: `Überfällig seit ${day}`, en: `Overdue since ${day}` } : verbatim(day);
}

export function deadlineWords(due: Due | undefined): Text {
  return joined([dueWords(due), due?.words], " · ");
}
