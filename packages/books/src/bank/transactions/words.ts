import { eachLocale, formatDay, type Text } from "@prokura/core/pure";
import type { Part, Rule, Transaction } from "@prokura/db";
import { categories, purposeIn, purposeTitle, vats } from "../../categories";
import { formatMoney } from "../../paper/money";

export const transactionLabels = {
  transaction: { de: "Umsatz", en: "Transaction" },
  account: { de: "Konto", en: "Account" },
  amount: { de: "Betrag", en: "Amount" },
  bookedOn: { de: "Datum", en: "Date" },
  party: { de: "Gegenpartei", en: "Party" },
  memo: { de: "Verwendungszweck", en: "Memo" },
  note: { de: "Notiz", en: "Note" },
  euros: { de: "In Euro", en: "In euros" },
  withoutReceipt: { de: "Ohne Beleg, weil", en: "No receipt, because" },
  monthRate: { de: "Kurs für den ganzen Monat", en: "Rate for the whole month" },
  vatPeriod: { de: "Gehört zur Voranmeldung", en: "Settles the VAT return" },
  category: { de: "Kategorie", en: "Category" },
  vat: { de: "Umsatzsteuer", en: "VAT" },
  businessShare: { de: "Betrieblicher Anteil in %", en: "Business share in %" },
  status: { de: "Status", en: "Status" },
  unmatched: { de: "Nicht mehr die Zahlung zu", en: "No longer the payment for" },
  rest: { de: "Noch ohne Kategorie", en: "Still without a category" },
} satisfies Record<string, Text>;

export const transactionStatusWords: Record<Transaction["status"], Text> = {
  new: { de: "Neu", en: "New" },
  open: { de: "Offen", en: "Open" },
  suggested: { de: "Vorschlag", en: "Suggested" },
  booked: { de: "Gebucht", en: "Booked" },
  checked: { de: "Geprüft", en: "Checked" },
};

export function transactionNumber({ number }: Pick<Transaction, "number">): string {
  return `U-${number}`;
}

/** `U-12 · 03.02.2027 · Acme GmbH · -119,00 €` */
export function transactionLine(
  transaction: Pick<Transaction, "number" | "bookedOn" | "party" | "amount" | "currency">,
): string {
  const { bookedOn, party, amount, currency } = transaction;
  return [transactionNumber(transaction), formatDay(bookedOn), party, formatMoney(amount, currency)]
    .filter(Boolean)
    .join(" · ");
}

export function businessShareWords(percent: number): Text {
  return { de: `${percent.toLocaleString("de")} % betrieblich`, en: `${percent}% business` };
}

/** `Software, 19 % enthalten` */
export function partWords(
  part: Omit<Part, "amount"> | Pick<Rule, "category" | "own" | "vat" | "businessShare">,
): Text {
  const { category, vat, businessShare } = part;
  const title = purposeTitle(purposeIn(part));
  const smallBusiness = "smallBusiness" in part && part.smallBusiness;
  const showsVat = categories[category].vat && (!smallBusiness || vats[vat].owedAs);
  const words = [title, businessShare && businessShareWords(businessShare), showsVat && vats[vat].title];
  return eachLocale((locale) => words.flatMap((one) => (one ? one[locale] : [])).join(", "));
}

/** With their amounts, where there are several. */
export function partsWords(parts: readonly Part[], currency: string): Text | undefined {
  if (parts.length < 2) return parts[0] && partWords(parts[0]);
  return eachLocale((locale) =>
    parts.map((part) => `${formatMoney(part.amount, currency)} ${partWords(part)[locale]}`).join("; "),
  );
}

/** What a page sends along with a confirmation, so that it confirms nothing but what was on screen. */
export function asShown({ id, parts, currency }: Pick<Transaction, "id" | "parts" | "currency">): string {
  return `${id} ${partsWords(parts, currency)?.en ?? ""}`.trim();
}
