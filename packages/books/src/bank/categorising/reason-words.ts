import type { Text } from "@prokura/core/pure";
import type { Movement, Reason } from "@prokura/db";

const movementWords: Record<Movement, Text> = {
  sale: { de: "Laut Export die Zahlung eines Kunden", en: "A customer's payment, by the export" },
  refund: { de: "Laut Export eine Erstattung oder Rückbuchung", en: "A refund or chargeback, by the export" },
  fee: { de: "Laut Auszug eine Gebühr", en: "A fee, by the statement" },
  transfer: {
    de: "Laut Export eine Auszahlung, Aufladung, Einbehaltung oder Umrechnung",
    en: "A payout, top-up, hold or conversion, by the export",
  },
};

/** Why a transaction has its category or its match, as a short phrase. */
export function reasonWords(reason: Reason): Text {
  switch (reason.by) {
    case "rule":
      return { de: `Nach Ihrer Regel ${reason.rule}`, en: `By your rule ${reason.rule}` };
    case "habit":
      return {
        de: `Wie ${reason.times} ähnliche Umsätze, die Sie geprüft haben`,
        en: `Like ${reason.times} similar transactions that you have checked`,
      };
    case "history":
      if (reason.times === 0)
        return { de: "Wie zuletzt vom Assistenten gesetzt", en: "As the assistant last set it" };
      return reason.times === 1
        ? { de: "Wie zuletzt von Ihnen geprüft", en: "As you last checked it" }
        : {
            de: `Wie schon ${reason.times}-mal von Ihnen geprüft`,
            en: `As you have checked it ${reason.times} times`,
          };
    case "movement":
      return movementWords[reason.movement];
    case "payout":
      return {
        de: `Auszahlung von ${reason.provider}. Die Verkäufe dahinter zählen, sobald Sie den Export von dort importieren`,
        en: `A payout from ${reason.provider}. The sales behind it count once you import its export`,
      };
    case "payee":
      return { de: `Üblich bei ${reason.payee}`, en: `Usual for ${reason.payee}` };
    case "wording":
      return { de: `Im Umsatz steht „${reason.words}“`, en: `The transaction says “${reason.words}”` };
    case "ownAccount":
      return {
        de: `Die Gegenpartei ist Ihr Konto „${reason.account}“`,
        en: `The other side is your account “${reason.account}”`,
      };
    case "repayment":
      return {
        de: `Erstattet, was ${reason.name} ausgelegt hat`,
        en: `Repays what ${reason.name} paid privately`,
      };
    case "insider":
      return {
        de: `${reason.name} gehört zu Ihrem Unternehmen`,
        en: `${reason.name} belongs to your business`,
      };
    case "vendor":
      return {
        de: `Beim Lieferanten ${reason.vendor} hinterlegt`,
        en: `Stored with the vendor ${reason.vendor}`,
      };
    case "refund":
      return { de: `Erstattung zu U-${reason.transaction}`, en: `A refund of U-${reason.transaction}` };
    case "receipt":
      return { de: `Laut Beleg B-${reason.receipt}`, en: `Going by receipt B-${reason.receipt}` };
    case "match":
      return { de: `Zahlung zu ${reason.document}`, en: `Payment for ${reason.document}` };
    case "likelyMatch":
      return {
        de: `Vielleicht die Zahlung zu ${reason.document}`,
        en: `May be the payment for ${reason.document}`,
      };
    case "list":
      return { de: "Laut Ihrer Ausgabenliste", en: "Going by your expense list" };
    case "model":
      return { de: "Vorschlag des Sprachmodells", en: "Suggested by the language model" };
    case "assistant":
      return { de: "Vom Assistenten gesetzt", en: "Set by the assistant" };
    case "person":
      return { de: "Von Hand gesetzt", en: "Set by hand" };
  }
}
