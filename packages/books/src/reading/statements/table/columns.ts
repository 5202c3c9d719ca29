import { currencyOf, ibanOf } from "../identifiers";
import type { ColumnMeaning } from "../mapping";
import { isOutward, looksLikeAmount } from "./amounts";
import { looksLikeDate } from "./dates";
import { amountMeanings, dateMeanings } from "./headings";
import { type Columns, mostly, namedColumns } from "./named-columns";

/** What each column means, by its heading and otherwise by the sampled rows. Unsure where the content allows several readings. */
export function columnsOf(headings: string[], samples: string[][]): { columns: Columns; isUnsure: boolean } {
  const values = headings.map((_, index) => samples.map((cells) => cells[index] ?? "").filter(Boolean));
  const { columns, hasRivalAmounts } = namedColumns(headings, values);
  const isUnsure = addByContent(columns, headings, values);
  return { columns, isUnsure: isUnsure || hasRivalAmounts };
}

/** Fills in what the headings left open, and says whether that took a guess. */
function addByContent(columns: Columns, headings: string[], values: string[][]): boolean {
  const has = (...meanings: ColumnMeaning[]): boolean =>
    meanings.some((meaning) => columns.includes(meaning));
  const free = (test: (value: string) => unknown): number[] =>
    columns.flatMap((meaning, index) => (!meaning && mostly(values[index], test) ? [index] : []));
  const give = (indexes: number[], ...meanings: ColumnMeaning[]): void => {
    for (const [at, index] of indexes.entries()) columns[index] = meanings[at] ?? null;
  };
  let isUnsure = false;
  const isBare = !has(...dateMeanings) || !has(...amountMeanings);

  if (!has(...dateMeanings)) {
    const dates = free(looksLikeDate);
    isUnsure ||= dates.length > 1;
    give(dates, "date", "valueDate");
  }
  if (!has(...amountMeanings)) {
    const figures = free((value) => looksLikeAmount(value) && !looksLikeDate(value));
    const amounts = figures.filter((index) => values[index]?.some((value) => /\D/.test(value)));
    const [out, into] = amounts.map((index) => values[index]?.map((value) => value.includes("-")));
    const isPair =
      amounts.length === 2 &&
      out?.every(Boolean) &&
      !into?.some(Boolean) &&
      out.length + (into?.length ?? 0) <= Math.max(...values.map(({ length }) => length));
    isUnsure ||= !isPair && amounts.length !== 1;
    if (isPair) give(amounts, "debit", "credit");
    else give(amounts.length > 0 ? amounts : figures, "amount");
  }
  if (has("amount") && !has("direction")) {
    const marks = columns.flatMap((meaning, index) => {
      const isMark = values[index]?.length && values[index].every((value) => isOutward(value) !== undefined);
      return isMark && !meaning ? [index] : [];
    });
    give(marks, "direction");
  }
  if (!has("currency"))
    give(
      free(currencyOf).filter((index) => isBare || !headings[index]),
      "currency",
    );
  if (!isBare && has("memo", "description", "party", "payee")) return isUnsure;

  const ibans = free((value) => ibanOf(value.replaceAll("'", "")));
  const isOwn = (index: number): boolean => new Set(values[index]).size === 1 && !headings[index];
  if (!has("account")) give(ibans.filter(isOwn), "account");
  if (!has("partyIban"))
    give(
      ibans.filter((index) => !isOwn(index)),
      "partyIban",
    );
  if (has("memo", "description")) return isUnsure;
  const texts = free((value) => /\p{L}{3}/u.test(value) && !looksLikeDate(value));
  if (texts.length > 1 && !has("party")) give(texts, "party", "memo");
  else give(texts, "memo");
  return isUnsure || texts.length > 1;
}
