import { requireReadableCount } from "../limits";
import type { Mapping, MappingQuestion } from "../mapping";
import { type DecimalMark, figureOf, markShownBy } from "../table/amounts";
import { type DateOrder, ordersFitting } from "../table/dates";
import { askForDateOrder, askForDecimalMark, askForListSign } from "../table/questions";
import { linesOf, type Sheet, wordOf } from "./lines";
import { type ListWord, mostListWords } from "./mapping";

export interface ListSpelling {
  dateOrder: DateOrder;
  decimalMark: DecimalMark;
  moneyOut: "negative" | "positive";
}

export interface ListSurvey extends ListSpelling {
  /** The most frequent first. */
  words: ListWord[];
  count: number;
  questions: MappingQuestion[];
}

const mostDates = 20_000;

/** What the whole list shows comes first, then what a person has said. The rest is asked. */
export function* surveyList(
  sheets: readonly Sheet[],
  given: Partial<Mapping>,
): Generator<number, ListSurvey> {
  const [dates, words] = [new Set<string>(), new Map<string, ListWord>()];
  const marks = { ",": 0, ".": 0 };
  let [count, negatives, ambiguous] = [0, 0, ""];
  for (const line of linesOf(sheets)) {
    if (typeof line === "number") yield line;
    if (typeof line === "number" || line.aside) continue;
    requireReadableCount(++count);
    if (dates.size < mostDates) dates.add(line.day);
    const word = wordOf(line);
    const known = words.get(word.key) ?? { ...word, count: 0 };
    words.set(word.key, known);
    known.count++;
    for (const [at, text] of [...line.gross, ...line.net, ...line.tax].entries()) {
      const figure = figureOf(text);
      const mark = figure && markShownBy(figure);
      if (mark === "either") ambiguous ||= text;
      else if (mark) marks[mark]++;
      if (at === 0 && figure?.isNegative) negatives++;
    }
  }

  const { orders, example } = ordersFitting([...dates]);
  const dateOrder = orders.find((order) => !example || order === given.dateOrder);
  const shown = marks[","] + marks["."] === 0 ? undefined : marks[","] >= marks["."] ? "," : ".";
  const decimalMark = shown ?? given.decimalMark;
  // A few with the other sign are refunds.
  const usualSign = negatives * 4 <= count ? "positive" : negatives * 4 >= count * 3 ? "negative" : undefined;
  const moneyOut = usualSign ?? given.moneyOut;
  return {
    dateOrder: dateOrder ?? "dmy",
    decimalMark: decimalMark ?? ",",
    moneyOut: moneyOut ?? "positive",
    words: [...words.values()].sort((one, other) => other.count - one.count).slice(0, mostListWords),
    count,
    questions: [
      ...(example && !dateOrder ? [askForDateOrder(example, orders)] : []),
      ...(ambiguous && !decimalMark ? [askForDecimalMark(ambiguous)] : []),
      ...(moneyOut ? [] : [askForListSign]),
    ],
  };
}
