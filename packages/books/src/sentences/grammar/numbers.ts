import { currencyMark } from "./figures";
import { phrase, type Scan } from "./scan";

const noun = "~rechnung|invoice|angebots?|offer|quote|kostenvoranschlag";
const mark = String.raw`(?:nr\.?|no\.?|nummer|number|#) ?`;
const notAFigure = String.raw`(?![.,]\d| ?(?:%|${currencyMark}|h|std|stunden?|hours?|tage?|days?|x)(?!\p{L}))`;

const patterns = [
  phrase(String.raw`\p{L}{1,8}(?:[-/_]\d+)+|(?:re|rg|r|inv|an)\d{2,}(?:[-/]\d+)*`),
  phrase(String.raw`(?<![\d./-])(?!20\d\d-\d\d-\d\d)(?:20)?\d\d[-/]\d{3,}|20\d\d[-/]\d+(?![-/])`),
  phrase(String.raw`(?:${noun}) (?:${mark})?(\d{1,9})${notAFigure}`),
  phrase(String.raw`(?<!(?:kunden?|client|customer|line|position|zeile) )${mark}(\d{1,9})`),
];

/** "RE-2027-0004", "2027/14", "invoice 84" */
export function takeNumber(scan: Scan): string | undefined {
  const fitting = patterns.find((pattern) => scan.has(pattern));
  return fitting && scan.take(fitting);
}
