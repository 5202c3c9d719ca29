import { currencyOf, ibanOf } from "../identifiers";
import type { ColumnMeaning, Mapping } from "../mapping";
import { isOutward, looksLikeAmount } from "./amounts";
import { looksLikeDate } from "./dates";
import { amountMeanings, dateMeanings, lettersOf, meaningOf } from "./headings";

type Columns = Mapping["columns"];

const mayRepeat: ColumnMeaning[] = ["memo", "party", "payer", "payee", "partyIban"];

/** What each column means, by its heading and otherwise by the sampled rows. Unsure where the content allows several readings. */
export function columnsOf(headings: string[], samples: string[][]): { columns: Columns; isUnsure: boolean } {
  const values = headings.map((_, index) => samples.map((cells) => cells[index] ?? "").filter(Boolean));
  const columns = byHeadings(headings, values);
  const isUnsure = addByContent(columns, headings, values);
  return { columns, isUnsure };
}

function mostly(values: string[] | undefined, test: (value: string) => unknown): boolean {
  return !!values?.length && values.filter(test).length > values.length * 0.6;
}

function byHeadings(headings: string[], values: string[][]): Columns {
  const known = headings.map(meaningOf);
  const columns = known.map((one, index) => {
    if (!one) return null;
    const rivals = known.filter((other) => other?.meaning === one.meaning);
    const best = rivals.find((rival) => rivals.every((other) => (rival?.rank ?? 0) <= (other?.rank ?? 0)));
    return mayRepeat.includes(one.meaning) || best === known[index] ? one.meaning : null;
  });
  const has = (...meanings: ColumnMeaning[]): boolean =>
    meanings.some((meaning) => columns.includes(meaning));
  const set = (index: number, meaning: ColumnMeaning | null): void => {
    if (index >= 0) columns[index] = meaning;
  };
  const letters = headings.map(lettersOf);
  const named = (pattern: RegExp): number => letters.findIndex((heading) => pattern.test(heading));

  if (!has("memo", "description")) set(named(/^buchungstext$/), "memo");
  // Beside a real memo, "Referenz" is the bank's number. At American Express "Betreff" is.
  if (named(/zweck|^buchungstext$/) >= 0) set(named(/^referenz$/), null);
  if (isAmericanExpress(headings)) set(named(/^(betreff|reference)$/), "bankReference");
  if (!has("account") && named(/^(kontonummer|accountnumber)$/) === 0) set(0, "account");
  // The older layout of the cooperative banks names the account holder first.
  if (named(/^empfae?ngerzahlungspflichtiger$/) >= 0) set(named(/^auftraggeberzahlungsempfae?nger$/), null);
  if (named(/^(netto|net(amount)?|totalamount)$/) === columns.indexOf("amount"))
    set(columns.indexOf("fee"), null);
  const isAmount = (meaning: ColumnMeaning): boolean =>
    mostly(values[columns.indexOf(meaning)], looksLikeAmount);
  if (!has(...amountMeanings) && isAmount("valueDate")) set(columns.indexOf("valueDate"), "amount");
  if (mostly(values[columns.indexOf("valueDate")], currencyOf)) set(columns.indexOf("valueDate"), "currency");
  if (has("amount")) for (const side of ["debit", "credit"] as const) set(columns.indexOf(side), null);
  if (!has("date")) set(columns.indexOf(has("startDate") ? "startDate" : "valueDate"), "date");
  // "Empfänger" alone names whoever is on the other side.
  const hasBothSides = has("payer") && has("payee");
  return columns.map((meaning, index) => {
    if (meaning === "party" && mostly(values[index], ibanOf)) return "partyIban";
    if (meaning === "account" && !mostly(values[index], (value) => /\d{4}/.test(value))) return null;
    return meaning === "payee" && !hasBothSides && !has("party") ? "party" : meaning;
  });
}

export function isAmericanExpress(headings: string[]): boolean {
  return headings.some((heading) =>
    /^(erscheintaufihrerabrechnungals|appearsonyourstatementas)$/.test(lettersOf(heading)),
  );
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
