import { field } from "@prokura/core";

const optional = true;

/** What holds for a calendar year. */
export const termFields = {
  method: field.choice({
    label: { de: "Soll- oder Istversteuerung", en: "When VAT falls due" },
    help: {
      de: "Soll: mit der Leistung. Ist: erst mit der Zahlung, wenn das Finanzamt es gestattet hat.",
      en: "Soll: once you deliver. Ist: once you are paid, if the tax office has allowed it.",
    },
    optional,
    options: {
      soll: {
        label: { de: "Sollversteuerung", en: "Accrual (Soll)" },
        help: {
          de: "Mit der Leistung, auch wenn sie noch nicht bezahlt ist.",
          en: "Once you deliver, paid or not.",
        },
        cues: ["accrual"],
      },
      ist: {
        label: { de: "Istversteuerung", en: "Cash (Ist)" },
        help: {
          de: "Mit der Zahlung. Das Finanzamt muss es gestattet haben.",
          en: "Once you are paid. The tax office has to have allowed it.",
        },
        cues: ["cash"],
      },
    },
  }),
  frequency: field.choice({
    label: { de: "Voranmeldungen", en: "VAT returns" },
    help: { de: "So, wie das Finanzamt es Ihnen mitgeteilt hat.", en: "As the tax office has told you." },
    optional,
    options: {
      monthly: { label: { de: "Monatlich", en: "Monthly" } },
      quarterly: { label: { de: "Vierteljährlich", en: "Quarterly" }, cues: ["quartalsweise"] },
      none: {
        label: { de: "Befreit, nur Jahreserklärung", en: "Released, annual return only" },
        cues: ["jährlich", "yearly", "annual"],
      },
    },
  }),
  hasExtension: field.yesNo({
    label: { de: "Dauerfristverlängerung", en: "Permanent extension" },
    help: {
      de: "Ein Monat mehr für Voranmeldung und Zahlung. Den Antrag stellen Sie in Mein ELSTER.",
      en: "One more month to file and pay. You apply for it in Mein ELSTER.",
    },
    optional,
  }),
  specialPayment: field.money({
    label: { de: "Sondervorauszahlung", en: "Special prepayment" },
    help: {
      de: "Nur bei monatlicher Meldung mit Fristverlängerung, jedes Jahr neu. Die Voranmeldung für Dezember zieht sie wieder ab.",
      en: "Only for monthly returns with the extension, anew each year. December's return deducts it again.",
    },
    optional,
  }),
};
