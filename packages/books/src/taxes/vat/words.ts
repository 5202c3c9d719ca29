import { eachLocale, formatDay, type Text } from "@prokura/core";
import type { VatTerms } from "@prokura/db";
import { itemsPath } from "../../ledger/selection";
import { formatMoney } from "../../paper/money";
import { type Period, periodKey, periodName } from "../../periods/period";
import { balanceWords } from "../filing/what-to-pay";
import type { VatCalendar } from "../settings/calendar";
import type { Exemption } from "./exemption";
import { type LedgerKz, ledgerFields } from "./kennzahlen";
import type { ListedReturn, ReturnStanding } from "./returns";
import type { VatReturn } from "./work-out";

export const returnPath = (period: Period): string => `/taxes/vat/${periodKey(period)}`;
export const euSalesPath = (period: Period): string => `/taxes/eu-sales?period=${periodKey(period)}`;

export function kennzahlItemsPath(
  { period, terms }: Pick<VatReturn, "period" | "terms">,
  kz: LedgerKz,
): string {
  const { selection, side } = ledgerFields[kz];
  return itemsPath(terms.method, period, selection, side);
}

export function returnTitle(period: Period): Text {
  const { de, en } = periodName(period);
  return { de: `Voranmeldung ${de}`, en: `VAT return ${en}` };
}

export const methodWords: Record<VatTerms["method"], Text> = {
  soll: { de: "Soll-Versteuerung", en: "taxed when supplied (Soll)" },
  ist: { de: "Ist-Versteuerung", en: "taxed when paid (Ist)" },
};

export const frequencyWords: Record<VatTerms["frequency"], Text> = {
  monthly: { de: "monatlich", en: "monthly" },
  quarterly: { de: "vierteljährlich", en: "quarterly" },
  none: { de: "keine Voranmeldungen", en: "no advance returns" },
};

export const exemptionWords: Record<Exemption, Text> = {
  smallBusiness: {
    de: "Als Kleinunternehmer geben Sie keine Voranmeldung ab. Eine wird nur fällig, wenn Sie Steuer auf Leistungen aus dem Ausland oder Waren aus der EU schulden. Für diesen Zeitraum ist nichts davon gebucht.",
    en: "As a Kleinunternehmer you file no VAT return. One is due only when you owe tax on services from abroad or goods from the EU. Nothing of that kind is booked for this period.",
  },
  released: {
    de: "Laut Ihren Einstellungen hat das Finanzamt Sie für dieses Jahr von Voranmeldungen befreit. Die Steuer gehört in die Jahreserklärung, die Prokura nicht abgibt.",
    en: "Your settings say that the tax office has released you from advance returns for this year. The tax goes in the annual return, which Prokura does not file.",
  },
  filedElsewhere: {
    de: "Diese Voranmeldung haben Sie vor Ihrem Umzug anderswo abgegeben, und dort berichtigen Sie sie auch. Hier stehen nur die Belege, die Sie nachgeholt haben.",
    en: "You filed this return elsewhere before you moved in, and that is also where you correct it. Only the documents that you have brought in are here.",
  },
  beforeStart: {
    de: "Dieser Zeitraum liegt vor dem Beginn Ihrer Voranmeldungen in Prokura.",
    en: "This period lies before your VAT returns begin in Prokura.",
  },
};

export function noReturnsWords({ isSmallBusiness }: Pick<VatCalendar, "isSmallBusiness">): Text {
  return isSmallBusiness
    ? {
        de: "Als Kleinunternehmer geben Sie keine Voranmeldungen ab. Eine wird nur fällig, wenn Sie Leistungen aus dem Ausland oder Waren aus der EU einkaufen, und erscheint dann von selbst.",
        en: "As a Kleinunternehmer you file no VAT returns. One is due only when you buy services from abroad or goods from the EU, and then appears by itself.",
      }
    : {
        de: "Nach Ihren Einstellungen ist dafür keine Voranmeldung fällig.",
        en: "By your settings, no VAT return is due for this.",
      };
}

const standings: Record<ReturnStanding, { words: Text; tone?: "good" | "warn" | "bad" }> = {
  notDue: { words: { de: "Nicht fällig", en: "Not due" } },
  running: { words: { de: "Läuft noch", en: "Still running" } },
  open: { words: { de: "Offen", en: "Open" }, tone: "warn" },
  overdue: { words: { de: "Überfällig", en: "Overdue" }, tone: "bad" },
  submitted: {
    words: { de: "Erstellt, noch nicht abgegeben", en: "Prepared, not handed in yet" },
    tone: "warn",
  },
  filed: { words: { de: "Abgegeben", en: "Handed in" }, tone: "good" },
  needsCorrection: { words: { de: "Berichtigung nötig", en: "Needs correction" }, tone: "bad" },
};

export const filedElsewhereWords = { de: "Anderswo abgegeben", en: "Filed elsewhere" };

export function returnStanding({
  standing,
  exemption,
  isLate,
  submitted,
}: ListedReturn): (typeof standings)[ReturnStanding] {
  if (exemption === "filedElsewhere") return { words: filedElsewhereWords };
  // What the tax office never had is not corrected, but replaced.
  if (standing === "needsCorrection" && submitted?.current?.state !== "filed")
    return {
      words: { de: "Erstellt, aber nicht mehr aktuell", en: "Prepared, but out of date" },
      tone: "bad",
    };
  return { ...standings[standing], ...(isLate && { tone: "bad" }) };
}

/** Where the money stands, once a return is submitted and says that any is to move. */
export function paymentWords({ submitted }: ListedReturn): Text | undefined {
  const balance = submitted?.balance;
  if (!balance || balance.status === "nil") return undefined;
  const words = balanceWords(balance);
  const rest = formatMoney(Math.abs(balance.open));
  return balance.status === "partlyPaid" || balance.status === "overpaid"
    ? { de: `${words.de} (Differenz ${rest})`, en: `${words.en} (difference ${rest})` }
    : words;
}

export function dueWords({ dueOn, isLate }: Pick<ListedReturn, "dueOn" | "isLate">): Text {
  const day = formatDay(dueOn);
  return isLate
    ? { de: `War am ${day} fällig`, en: `Was due on ${day}` }
    : { de: `Fällig am ${day}`, en: `Due on ${day}` };
}

/** For Kz 83, which is shown without its sign. */
export function payableLabel({ figures, standing }: ListedReturn): Text {
  const label =
    figures.payable < 0 ? { de: "Erstattung", en: "Refund" } : { de: "Zahllast", en: "VAT payable" };
  const soFar = { de: " bisher", en: " so far" };
  return standing === "running" ? eachLocale((locale) => label[locale] + soFar[locale]) : label;
}

export function correctionWords({ submitted }: ListedReturn): Text {
  return submitted?.current?.state === "filed"
    ? {
        de: "Ihre Bücher haben sich seit der Abgabe geändert. Geben Sie unverzüglich eine berichtigte Voranmeldung ab (§ 153 AO).",
        en: "Your books have changed since you filed. Submit a corrected return without delay (§ 153 AO).",
      }
    : {
        de: "Ihre Bücher haben sich geändert, seit Sie diese Voranmeldung erstellt haben. Erstellen Sie sie neu. Haben Sie die alte schon abgegeben, halten Sie das zuerst auf ihrem Beleg fest.",
        en: "Your books have changed since you prepared this return. Prepare it again. If you have already handed in the old one, record that on its receipt first.",
      };
}

export function roundingWords(rounding: number): Text {
  const amount = formatMoney(Math.abs(rounding));
  const [de, en] = rounding > 0 ? ["mehr", "more"] : ["weniger", "less"];
  return {
    de: `Ihre Bücher zeigen ${amount} ${de} Steuer: Das Formular rechnet sie aus vollen Euro, eine Rechnung auf den Cent.`,
    en: `Your books show ${amount} ${en} tax: the form works it out from whole euros, and an invoice to the cent.`,
  };
}
