import { type Cents, formatDay, type refuse, type Text } from "@prokura/core/pure";
import { formatMoney } from "../../paper/money";
import { transactionNumber } from "../transactions/words";
import type { Clue } from "./leads";
import type { Linked, Matchable } from "./matchable";

export const clueWords: Record<Clue, Text> = {
  receipt: { de: "Der Beleg dazu hängt am Umsatz", en: "Its receipt is attached to the transaction" },
  number: { de: "Die Nummer steht im Verwendungszweck", en: "The memo has the number" },
  amount: { de: "Gleicher Betrag", en: "Same amount" },
  discount: { de: "Betrag abzüglich Skonto", en: "The amount less the cash discount" },
  returned: { de: "Der bezahlte Betrag geht zurück", en: "The amount that was paid goes back" },
  converted: { de: "Umgerechnet etwa der gleiche Betrag", en: "About the same amount once converted" },
  iban: { de: "Gleiche IBAN", en: "Same IBAN" },
  party: { de: "Gleicher Name", en: "Same name" },
  similarParty: { de: "Ähnlicher Name", en: "Similar name" },
  recorded: { de: "Schon als bezahlt erfasst", en: "Already recorded as paid" },
  day: { de: "Das Datum passt", en: "The date fits" },
};

/** `RE-2027-0004 · Acme GmbH · 04.01.2027 · 119,00 €`, as far as it is known. */
export function documentLine({ number, party, issuedOn, gross, currency }: Matchable): string {
  return [number, party, issuedOn && formatDay(issuedOn), gross && formatMoney(Math.abs(gross), currency)]
    .filter(Boolean)
    .join(" · ");
}

const no = (code: string, de: string, en: string, field = "documents"): Parameters<typeof refuse> => [
  code,
  { de, en },
  { field },
];

export const refusals = {
  nothingLeft: (transaction: Linked) =>
    no(
      "nothingLeft",
      `${transactionNumber(transaction)} ist schon ganz zugeordnet. Heben Sie zuerst eine Zuordnung auf.`,
      `All of ${transactionNumber(transaction)} is matched already. Take a match away first.`,
      "transaction",
    ),
  unvalued: () =>
    no(
      "eurosNeeded",
      "Der Umsatz ist in fremder Währung. Tragen Sie bei ihm zuerst ein, wie viel Euro er wert war.",
      "The transaction is in a foreign currency. First enter on it how many euros it was worth.",
      "transaction",
    ),
  currencies: () =>
    no(
      "mixedCurrencies",
      "Die Rechnungen lauten auf verschiedene Währungen. Ordnen Sie zuerst die in der Währung des Umsatzes zu.",
      "These are in different currencies. First match those that are in the transaction's own.",
    ),
  settled: ({ number }: Matchable) =>
    no(
      "nothingOpen",
      `Auf ${number} ist nichts offen, und keine erfasste Überweisung wartet auf ihren Umsatz. Wurde doppelt gezahlt, geben Sie dem Umsatz eine Kategorie.`,
      `Nothing is open on ${number}, and no recorded transfer is waiting for its transaction. If it was paid twice, give the transaction a category.`,
    ),
  otherWay: ({ number }: Matchable, direction: number) =>
    no(
      "otherDirection",
      `Der Umsatz ist ein ${direction > 0 ? "Eingang" : "Ausgang"}, aber für ${number} muss das Geld in die andere Richtung gehen.`,
      `The transaction is money ${direction > 0 ? "in" : "out"}, but for ${number} it has to go the other way.`,
    ),
  nothingFor: ({ number }: Matchable) =>
    no(
      "nothingFor",
      `Für ${number} bleibt vom Umsatz nichts übrig. Lassen Sie die Rechnung weg, oder ordnen Sie jede einzeln mit ihrem Betrag zu.`,
      `Nothing of the transaction is left for ${number}. Leave it out, or match each on its own with its amount.`,
    ),
  noDiscount: () =>
    no(
      "discountTooLarge",
      "Was fehlt, kann kein Skonto sein: Es ist mehr als 5 % und als vereinbart, oder die Zahlung ist schon ohne erfasst. Ordnen Sie den Umsatz als Teilzahlung zu.",
      "What is short cannot be a cash discount: it is more than 5% and than was agreed, or the payment is recorded without one. Match it as a part payment.",
      "cashDiscount",
    ),
  amountNeeded: ({ number, currency }: Matchable) =>
    no(
      "amountNeeded",
      `${number} lautet auf ${currency}, und der Umsatz passt umgerechnet nicht dazu. Geben Sie an, wie viel ${currency} er bezahlt.`,
      `${number} is in ${currency}, and the transaction does not come to that once converted. Enter how many ${currency} it pays.`,
      "amount",
    ),
  beyondRest: ({ rest, currency }: Linked) =>
    no(
      "moreThanLeft",
      `Vom Umsatz sind nur ${formatMoney(Math.abs(rest), currency)} übrig. Wurde eine Gebühr einbehalten, nennen Sie eine Kategorie für die Differenz.`,
      `Only ${formatMoney(Math.abs(rest), currency)} of the transaction is left. If a fee was kept back, name a category for the difference.`,
      "amount",
    ),
  beyondOpen: (open: Cents, currency: string) =>
    no(
      "moreThanOpen",
      `Zuordnen lassen sich höchstens ${formatMoney(Math.abs(open), currency)}.`,
      `At most ${formatMoney(Math.abs(open), currency)} can be matched.`,
      "amount",
    ),
};
