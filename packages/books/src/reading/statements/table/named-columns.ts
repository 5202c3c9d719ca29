import { currencyOf, ibanOf } from "../identifiers";
import type { ColumnMeaning, Mapping } from "../mapping";
import { looksLikeAmount } from "./amounts";
import { amountMeanings, currencyInHeading, lettersOf, meaningOf } from "./headings";
import { statusMeant } from "./status";

export type Columns = Mapping["columns"];

const mayRepeat: ColumnMeaning[] = ["memo", "party", "payer", "payee", "partyIban"];

export function mostly(values: string[] | undefined, test: (value: string) => unknown): boolean {
  return !!values?.length && values.filter(test).length > values.length * 0.6;
}

export function isAmericanExpress(headings: string[]): boolean {
  return headings.some((heading) =>
    /^(erscheintaufihrerabrechnungals|appearsonyourstatementas)$/.test(lettersOf(heading)),
  );
}

/** What the headings say. `values` are the filled cells of each column in the sampled rows. */
export function namedColumns(
  headings: string[],
  values: string[][],
): { columns: Columns; hasRivalAmounts: boolean } {
  const known = headings.map(meaningOf);
  const columns = known.map((one) => one?.meaning ?? null);
  let hasRivalAmounts = false;
  for (const meaning of new Set(columns)) {
    if (!meaning || mayRepeat.includes(meaning)) continue;
    const rivals = known.flatMap((one, index) =>
      one?.meaning === meaning ? [{ index, rank: one.rank + handicapOf(index, meaning, headings) }] : [],
    );
    const [best, ...others] = rivals.sort((a, b) => a.rank - b.rank);
    for (const { index, rank } of others) {
      const isAmount = meaning === "amount";
      columns[index] = isAmount && known[index - 1]?.meaning === "foreignCurrency" ? "foreignAmount" : null;
      hasRivalAmounts ||= isAmount && rank === best?.rank && `${values[index]}` !== `${values[best.index]}`;
    }
  }
  return { columns: inContext(columns, headings, values), hasRivalAmounts };
}

/** Tells apart columns of one name: "Betrag" before and after the exchange rate, a date in UTC and in local time. */
function handicapOf(index: number, meaning: ColumnMeaning, headings: string[]): number {
  const heading = headings[index] ?? "";
  if (meaning !== "amount") return /utc/i.test(heading) ? 0.5 : 0;
  const isSecondary =
    /\((ex[ck]l|ohne|zzgl|net|lo[ck]al)/i.test(heading) ||
    (currencyInHeading(heading) ?? "EUR") !== "EUR" ||
    meaningOf(headings[index - 1] ?? "")?.meaning === "foreignCurrency";
  return isSecondary ? 0.5 : 0;
}

/** Many headings mean one thing at one bank and another at the next. */
function inContext(columns: Columns, headings: string[], values: string[][]): Columns {
  const letters = headings.map(lettersOf);
  const named = (pattern: RegExp): number => letters.findIndex((heading) => pattern.test(heading));
  const at = (meaning: ColumnMeaning): number => columns.indexOf(meaning);
  const has = (...meanings: ColumnMeaning[]): boolean => meanings.some((meaning) => at(meaning) >= 0);
  const filled = (meaning: ColumnMeaning): number => values[at(meaning)]?.length ?? 0;
  const set = (index: number, meaning: ColumnMeaning | null): void => {
    if (index >= 0) columns[index] = meaning;
  };

  if (!has("memo", "description")) set(named(/^buchungstext$/), "memo");
  // Beside a real memo, "Referenz" is the bank's number. At American Express "Betreff" is.
  if (named(/zweck|^buchungstext$/) >= 0) set(named(/^referenz$/), null);
  if (isAmericanExpress(headings)) set(named(/^(betreff|reference)$/), "bankReference");
  if (!mostly(values[named(/^info$/)], statusMeant)) set(named(/^info$/), null);

  // After the other party's name, "Konto" is theirs, unless it never changes.
  const bareAccount = named(/^(konto|account)$/);
  const isConstant = new Set(values[bareAccount]).size === 1 && filled("account") > 2;
  if (has("party") && bareAccount > at("party") && !isConstant) set(bareAccount, "partyIban");
  if (!has("account") && named(/^(kontonummer|accountnumber)$/) === 0) set(0, "account");
  // The older layout of the cooperative banks names the account holder first.
  if (named(/^empf.{0,2}ngerzahlungspflichtiger$/) >= 0) set(named(/^auftraggeberzahlungsempf/), null);

  if (named(/^(netto|net(amount)?|totalamount)$/) === at("amount")) set(at("fee"), null);
  // "Soll/Haben" and "Wert" can be the amount itself, and "Valuta" the currency.
  for (const meaning of ["direction", "valueDate"] as const) {
    if (!has(...amountMeanings) && mostly(values[at(meaning)], looksLikeAmount)) set(at(meaning), "amount");
  }
  if (mostly(values[at("valueDate")], currencyOf)) set(at("valueDate"), "currency");
  // Beside "Soll" and "Haben", Deutsche Bank used "Betrag" only for what a returned debit first was.
  const hasSides = has("debit") && has("credit") && filled("debit") + filled("credit") > filled("amount");
  if (hasSides) set(at("amount"), null);
  else if (has("amount")) for (const side of ["debit", "credit"] as const) set(at(side), null);
  if (!has("date")) set(at(has("startDate") ? "startDate" : "valueDate"), "date");

  // "Empfänger" alone names whoever is on the other side.
  const isPayeeTheParty = !has("payer", "party");
  return columns.map((meaning, index) => {
    if (meaning === "party" && mostly(values[index], ibanOf)) return "partyIban";
    if (meaning === "account" && !mostly(values[index], (value) => /\d{4}/.test(value))) return null;
    return meaning === "payee" && isPayeeTheParty ? "party" : meaning;
  });
}
