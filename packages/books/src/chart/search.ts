import type { Chart } from "@prokura/db";
import { phrase, Scan } from "../sentences/grammar/scan";
import type { ChartAccount } from "./accounts";
import type { CompanyChart } from "./load";
import { takeChart } from "./sentences";
import { accountNumberText } from "./standard";
import { asMisspelt, asSought, hitsFor } from "./word-hits";
import { otherChart } from "./words";

const range = phrase(String.raw`(\d{3,4}) ?(?:-|–|\.\.|bis|und|to|and) ?(\d{3,4})`);
const digits = phrase(String.raw`(\d{1,9})(?! ?(?:%|prozent|percent))`);

function byNumber(
  scan: Scan,
  accounts: readonly ChartAccount[],
  charts: Chart[],
): ChartAccount[] | undefined {
  const [from, to] = scan.takeAll(range)?.map(Number) ?? [];
  const typed = from === undefined ? scan.take(digits) : "";
  if (typed === undefined) return undefined;
  const fits = (number: number): boolean =>
    from !== undefined && to !== undefined
      ? from <= number && number <= to
      : accountNumberText(number).startsWith(typed) || (typed.length === 3 && number === Number(typed));
  const found = charts.map((chart) => accounts.filter(({ numbers }) => fits(numbers[chart])));
  // A whole number may come from a paper in either chart. A beginning or a range means the company's, if it has any.
  return typed.length === 4 ? [...new Set(found.flat())] : (found.find((some) => some.length > 0) ?? []);
}

/** By a number in either chart, its beginning or a range, or else by words in either language. */
export function searchChart(query: string, { chart, accounts }: CompanyChart): ChartAccount[] {
  const scan = new Scan(query);
  const named = takeChart(scan);
  // Beside words, a short figure is a rate or a price: "Umsatz 19", "Geräte bis 800".
  const isNumber = !scan.has(/\p{L}{3}/u) || scan.has(/\d{4}|konto \d|account \d/i);
  const numbered = isNumber && byNumber(scan, accounts, named ? [named] : [chart, otherChart(chart)]);
  if (numbered) return numbered;
  const spelt = hitsFor(scan.rest, accounts, asSought);
  return spelt.length > 0 ? spelt : hitsFor(scan.rest, accounts, asMisspelt);
}
