import { type Cents, type Day, formatDay, type Locale, type Text } from "@prokura/core/pure";
import type { Paper } from "@prokura/db";

/** Words and figures as the buyer reads them. To an English reader, `1.500` is one and a half. */
export interface Voice {
  say(text: Text): string;
  /** In the paper's currency unless said. */
  money(amount: Cents, currency?: string): string;
  number(value: number): string;
  percent(value: number): string;
  day(day: Day): string;
}

function formatsFor(tag: string): Record<"amount" | "number", Intl.NumberFormat> {
  return {
    amount: new Intl.NumberFormat(tag, { minimumFractionDigits: 2, signDisplay: "negative" }),
    number: new Intl.NumberFormat(tag, { maximumFractionDigits: 6, signDisplay: "negative" }),
  };
}

const formats = { de: formatsFor("de-DE"), en: formatsFor("en-GB") };
const englishDay = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeZone: "UTC" });
const days: Record<Locale, Voice["day"]> = {
  de: formatDay,
  en: (day) => englishDay.format(new Date(day)).replaceAll(" ", "\u00a0"),
};

export function voiceOf({ language, currency: own }: Pick<Paper, "language" | "currency">): Voice {
  const { amount, number } = formats[language];
  return {
    say: (text) => text[language],
    money: (cents, currency = own) =>
      `${amount.format(cents / 100)}\u00a0${currency === "EUR" ? "€" : currency}`,
    number: number.format,
    percent: (value) => `${number.format(value)}${language === "de" ? "\u00a0" : ""}%`,
    day: days[language],
  };
}

/** The parts that are there. */
export function present<Part>(parts: (Part | undefined | false | "" | 0)[]): Part[] {
  return parts.filter((part): part is Part => Boolean(part));
}
