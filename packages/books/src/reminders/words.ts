import { type Day, eachLocale, formatDay, listOf, type Report, type Text, verbatim } from "@prokura/core";
import type { Paper } from "@prokura/db";
import { formatMoney, type Voice, voiceOf } from "../paper";
import { present } from "../paper/layout/voice";
import type { Demand } from "./demand";
import type { Default } from "./law/default";
import { surcharge } from "./law/interest";
import { stageWords } from "./stages";

/** All that a reminder says. The parties are as they stand today, and the rest as it was invoiced. */
export interface Reminder extends Pick<Paper, "seller" | "buyer" | "language" | "currency" | "issuedOn"> {
  number: string;
  dueOn: Day;
  gross: number;
  demand: Demand;
}

/** The subject, and the paragraphs with which both the mail and the letter begin. */
export function reminderWords(reminder: Reminder): { subject: string; paragraphs: string[] } {
  const { say, money, day } = voiceOf(reminder);
  const { number, currency, demand } = reminder;
  const [issuedOn, dueOn, payBy] = [reminder.issuedOn, reminder.dueOn, demand.payBy].map(day);
  const open = money(demand.open);
  const facts = {
    de: `Aus der Rechnung ${number} vom ${issuedOn}, fällig am ${dueOn}, sind ${open} offen.`,
    en: `On invoice ${number} of ${issuedOn}, due on ${dueOn}, ${open} is outstanding.`,
  };
  const opening = {
    1: { de: "vielleicht ist es Ihnen entgangen:", en: "This may have escaped your attention." },
    2: {
      de: "trotz Erinnerung steht Ihre Zahlung noch aus.",
      en: "Despite a reminder, your payment is still due.",
    },
    3: {
      de: "auch nach der Mahnung steht Ihre Zahlung noch aus.",
      en: "Despite a reminder and a notice, your payment is still due.",
    },
  }[demand.stage];
  const fee = demand.fee > 0 && currency !== "EUR" && money(demand.fee, "EUR");
  const total = listOf(present([money(demand.total), fee]));
  const added =
    demand.fee > 0
      ? {
          de: " einschließlich Verzugszinsen und Verzugspauschale",
          en: ", including default interest and the flat fee,",
        }
      : demand.interest > 0
        ? { de: " einschließlich Verzugszinsen", en: ", including default interest," }
        : verbatim("");
  const paragraphs = present([
    eachLocale((locale) => `${opening[locale]} ${facts[locale]}`),
    {
      de: `Bitte zahlen Sie ${total.de}${added.de} bis zum ${payBy}.`,
      en: `Please pay ${total.en}${added.en} by ${payBy}.`,
    },
    demand.stage === 3 && {
      de: "Nach Ablauf dieser Frist kann die Forderung ohne weitere Ankündigung gerichtlich geltend gemacht werden. Dadurch können Ihnen weitere Kosten entstehen.",
      en: "After that date, the claim may be taken to court without further notice. That may cause you further costs.",
    },
    {
      de: "Haben Sie inzwischen gezahlt oder Einwände gegen die Rechnung, geben Sie bitte kurz Bescheid.",
      en: "If you have paid in the meantime, or disagree with the invoice, please get in touch.",
    },
  ]);
  const subject = say({
    de: `${stageWords[demand.stage].de} zur Rechnung ${number}`,
    en: `${stageWords[demand.stage].en} for invoice ${number}`,
  });
  return { subject, paragraphs: paragraphs.map(say) };
}

const grounds: Record<Default["ground"], Text> = {
  agreedDate: {
    de: "weil der vereinbarte Zahlungstermin verstrichen ist (§ 286 Abs. 2 Nr. 1 BGB)",
    en: "because the agreed date for payment has passed (§ 286(2) no. 1 BGB)",
  },
  reminder: {
    de: "weil nach Fälligkeit gemahnt wurde (§ 286 Abs. 1 BGB)",
    en: "because a reminder followed the due date (§ 286(1) BGB)",
  },
  thirtyDays: {
    de: "weil seit Fälligkeit und Zugang der Rechnung 30 Tage vergangen sind (§ 286 Abs. 3 BGB)",
    en: "because 30 days have passed since the invoice was due and received (§ 286(3) BGB)",
  },
};

/** Why interest is claimed, if it is. */
export function interestGround(
  { inDefault, isConsumer, periods }: Demand,
  day: Voice["day"],
): Text | undefined {
  if (!inDefault || periods.length === 0) return undefined;
  const [since, { de, en }] = [day(inDefault.from), grounds[inDefault.ground]];
  const [points, clause] = isConsumer ? [surcharge.consumer, 1] : [surcharge.business, 2];
  return {
    de: `Verzug besteht seit dem ${since}, ${de}. Der Zins liegt ${points} Prozentpunkte über dem Basiszinssatz (§ 288 Abs. ${clause} BGB) und läuft bis zur Zahlung weiter.`,
    en: `Default began on ${since}, ${en}. Interest is ${points} percentage points above the base rate (§ 288(${clause}) BGB) and runs on until payment.`,
  };
}

/** How the sum comes about, for the letter and for its preview. */
export function claimRows(
  { number, gross, currency, demand }: Reminder,
  { money, day }: Pick<Voice, "money" | "day">,
): NonNullable<Report["rows"]> {
  const { open, interest, fee, total, periods } = demand;
  const row = (label: Text, amount: number, of = currency): { label: Text; value: Text } => ({
    label,
    value: verbatim(money(amount, of)),
  });
  const feeLabel = { de: "Pauschale nach § 288 Abs. 5 BGB", en: "Flat fee under § 288(5) BGB" };
  const onTop = { de: `Dazu: ${feeLabel.de}`, en: `In addition: ${feeLabel.en}` };
  return present([
    row({ de: `Rechnung ${number}`, en: `Invoice ${number}` }, gross),
    open !== gross && row({ de: "Zahlungen und Korrekturen", en: "Payments and corrections" }, open - gross),
    periods.length > 0 &&
      row(
        { de: `Verzugszinsen bis ${day(demand.day)}`, en: `Default interest to ${day(demand.day)}` },
        interest,
      ),
    fee > 0 && currency === "EUR" && row(feeLabel, fee),
    { ...row({ de: "Zu zahlen", en: "To pay" }, total), total: true },
    fee > 0 && currency !== "EUR" && row(onTop, fee, "EUR"),
  ]);
}

const notBooked = {
  de: "Zinsen und Pauschale werden verlangt, aber nicht gebucht: Offen bleibt in Prokura nur der Betrag der Rechnung.",
  en: "Interest and fee are claimed but not booked: in Prokura, only the invoice's amount stays open.",
};

/** For the preview, where the letter claims more than the invoice. */
export function claimReports(reminder: Reminder): Report[] {
  const ground = interestGround(reminder.demand, formatDay);
  if (!ground) return [];
  const rows = claimRows(reminder, { money: formatMoney, day: formatDay });
  return [{ title: { de: "Die Forderung", en: "The claim" }, rows, remarks: [ground, notBooked] }];
}
