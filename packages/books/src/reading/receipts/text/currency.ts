import { currencies } from "../../../paper/currencies";
import { amountsIn } from "./amounts";
import { distinct, type Found, type Sheet } from "./sheet";

const signs: Record<string, string> = {
  "€": "EUR",
  EURO: "EUR",
  Euro: "EUR",
  "£": "GBP",
  US$: "USD",
  CA$: "CAD",
  A$: "AUD",
  "₹": "INR",
  zł: "PLN",
  Kč: "CZK",
};
const mark = new RegExp(
  String.raw`(?<!\p{L})(?:${[...currencies, "EURO", "Euro", "zł", "Kč"].join("|")})(?!\p{L})|(?:US|CA|\bA)?\$|[€£₹]`,
  "gu",
);
const dollars = ["USD", "CAD", "AUD", "NZD", "SGD", "HKD", "MXN"];
const otherDollarCountry = /canada|australia|new zealand|singapore|hong kong|m[eé]xico/i;
const germanTax = /\bDE ?\d{3} ?\d{3} ?\d{3}\b|\bUStG\b|\b(?:19|7)(?:[.,]0+)? ?%|\bSteuer-?(?:nr|nummer)/i;

/** That beside the total, or else the one that the other amounts have. */
export function currencyOf(sheet: Sheet, totalRows: number[]): Found<string> {
  const isNamed = (code: string): boolean => sheet.text.includes(code);
  const dollar = dollars.find(isNamed) ?? "USD";
  const places = [
    totalRows.map((row) => sheet.lines[row] ?? ""),
    sheet.lines.filter((line) => amountsIn(line).length > 0),
    // Alone in a heading, any but the commonest may be a word, such as PHP.
    sheet.text.match(/\b(?:EURO?|USD|GBP|CHF)\b|€/g) ?? [],
  ];
  const marks =
    places.map((lines): string[] => lines.join("\n").match(mark) ?? []).find((found) => found.length > 0) ??
    [];
  const codes = marks.map((written) => (written === "$" ? dollar : (signs[written] ?? written)));
  const count = (code: string): number => codes.filter((other) => other === code).length;
  const [value, rival] = distinct(codes).sort((one, other) => count(other) - count(one));
  const isGerman = germanTax.test(sheet.text);
  if (!value)
    return { value: isGerman ? "EUR" : undefined, isSure: isGerman && /mwst|ust|steuer/i.test(sheet.text) };
  const isOpenDollar = value === dollar && !isNamed(dollar) && otherDollarCountry.test(sheet.text);
  // OCR makes a pound or a dollar of a smudged euro sign.
  const mayBeMisread =
    sheet.isRecognised && value !== "EUR" && !isNamed(value) && (isGerman || marks.length < 2);
  return { value, isSure: !rival && !isOpenDollar && !mayBeMisread };
}
