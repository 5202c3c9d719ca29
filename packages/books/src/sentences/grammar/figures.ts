import { fold } from "@prokura/core";
import { phrase, type Scan } from "./scan";

const counting = [
  "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty",
  "eins zwei drei vier fünf sechs sieben acht neun zehn elf zwölf dreizehn vierzehn fünfzehn sechzehn siebzehn achtzehn neunzehn zwanzig",
];
const tens = ["thirty forty fifty sixty", "dreißig vierzig fünfzig sechzig"];

const values = [
  ...counting.flatMap((words) => words.split(" ").map((word, index) => [word, index + 1] as const)),
  ...tens.flatMap((words) => words.split(" ").map((word, index) => [word, 30 + index * 10] as const)),
].map(([word, value]) => ({ word, value, pattern: phrase(word) }));

const numberWord = values.map(({ word }) => word).join("|");

/** As typed. What `1.500` means is for the field that reads it to say, or to ask. */
export const digits = String.raw`\d+(?:[.,'’]\d+| 000(?!\d))*`;

export const count = `${digits}|(?:${numberWord})(?: and a half|einhalb)?|anderthalb|eineinhalb`;

/** Counts only before a unit: "half a day", "einen Tag". */
export const article = "half an?|an? half|(?:eine?n? )?halben?|an?|eine?[mnr]?";

/** A count in digits. */
export function countOf(said: string): string {
  if (/^\d/.test(said)) return said;
  const folded = fold(said);
  const half = /half|halb/.test(folded) ? 0.5 : 0;
  const whole = /^(anderthalb|eineinhalb)/.test(folded)
    ? 1
    : values.find(({ pattern }) => pattern.test(said.replace(/einhalb$/i, "")))?.value;
  return String((whole ?? (half ? 0 : 1)) + half).replace(".", ",");
}

export const currencyMark = String.raw`€|euros?|eur|us\$|\$|usd|dollars?|£|gbp|pounds?|pfund|chf|franken|francs?`;

const sum = String.raw`${digits}(?:[.,]-+| ?k(?!\p{L}))?`;

/** A sum with its currency, before or behind. */
export const money = `(?:${currencyMark}) ?(${sum})|(${sum}) ?(?:${currencyMark})`;

/** A figure that is no part of a date, a percentage or a reference. */
export const bareSum = String.raw`(?<![\d.,/#-])(${sum})(?![\d/%-]|[.,]\d| %)`;

const currencies = {
  USD: /\$|\busd\b|dollar/i,
  GBP: /£|\bgbp\b|\d ?(pound|pfund)/i,
  CHF: /\bchf\b|\d ?fran(ken|c)/i,
};

export function currencyIn(text: string): string | undefined {
  return Object.entries(currencies).find(([, mark]) => mark.test(text))?.[0];
}

const [withCurrency, withoutCurrency] = [phrase(money), phrase(bareSum)];

export function takeAmount(scan: Scan): string | undefined {
  return scan.take(withCurrency) ?? scan.take(withoutCurrency);
}

export const percentage = String.raw`(\d+(?:[.,]\d+)?) ?(?:%|prozent|per ?cent)`;
