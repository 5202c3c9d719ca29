import { type Cents, fold, type Problem, sum, type Text } from "@prokura/core/pure";
import type { Vat } from "@prokura/db";
import { atLine } from "@prokura/services/tables";
import { finishEntry } from "../finish-entry";
import { currencyOf } from "../identifiers";
import type { StatementEntry } from "../statement";
import { figureOf, loneCents } from "../table/amounts";
import { dayInColumn } from "../table/dates";
import type { Line } from "./lines";
import { type Taxed, taxedAs } from "./stated-vat";
import type { ListSpelling } from "./survey";

const reverseCharge = /^rc$|reverse|13 ?b/i;
const sources = {
  cash: /^(bar|barzahlung|bargeld|kasse|cash)$/,
  private: /privat|^(auslage|ausgelegt|personal.*|own .*)$/,
};

const expected = {
  date: { de: "Datum", en: "date" },
  amount: { de: "Betrag in Euro", en: "amount in euros" },
  percent: { de: "Prozentsatz", en: "percentage" },
};

function unreadable(what: keyof typeof expected, value: string): Text {
  const [{ de, en }, shown] = [expected[what], value.slice(0, 60)];
  return shown
    ? { de: `„${shown}“ ist nicht als ${de} lesbar.`, en: `"${shown}" is no readable ${en}.` }
    : { de: `${de} fehlt.`, en: `The ${en} is missing.` };
}

const contradiction = {
  de: "Brutto, Netto und Umsatzsteuer passen nicht zusammen.",
  en: "Gross, net and VAT do not fit together.",
};

function faultIn({ row, sheet }: Line, { de, en }: Text): Problem {
  const name = sheet.table.rows.sheetName;
  const message = {
    de: `${de} Korrigieren Sie die Zeile${name ? ` im Blatt „${name}“` : ""}, oder ordnen Sie die Spalten anders zu.`,
    en: `${en} Correct the line${name ? ` on the sheet “${name}”` : ""}, or map the columns differently.`,
  };
  return atLine(row.line, { code: "unreadableRow", message });
}

/** `60 %`, `60`, or a spreadsheet's `0,6`. */
function percentIn(text: string): number | undefined {
  const [, digits, sign] = /^(\d{1,3}(?:[.,]\d{1,4})?) ?(%)?$/.exec(text) ?? [];
  const figure = Number(digits?.replace(",", "."));
  const percent = sign || figure > 1 ? figure : figure * 100;
  // A bare 35,70 is more likely euros.
  return percent <= 100 && (sign || figure <= 1 || Number.isInteger(figure))
    ? Math.round(percent * 100) / 100
    : undefined;
}

/** The same for the ways to say cash or private. */
function sourceOf([said]: string[]): string | undefined {
  const word = fold(said ?? "");
  return Object.entries(sources).find(([, pattern]) => pattern.test(word))?.[0] ?? said?.slice(0, 60);
}

/** One row as a payment, or what is wrong with it. */
export function expenseOf(
  line: Line,
  purpose: string,
  { dateOrder, decimalMark, moneyOut }: ListSpelling,
): { entry: StatementEntry; oddity?: Taxed["oddity"] } | Problem {
  const faults: Text[] = [];
  function read<Value>(
    what: keyof typeof expected,
    text: string,
    value: Value | undefined,
  ): Value | undefined {
    if (value === undefined) faults.push(unreadable(what, text));
    return value;
  }
  const centsIn = (text: string): Cents => {
    const figure = figureOf(text);
    const isEuros = figure && (figure.currency ?? "EUR") === "EUR";
    return read("amount", text, isEuros ? loneCents(figure, decimalMark) : undefined) ?? 0;
  };
  const total = (texts: string[]): Cents | undefined =>
    texts.length > 0 ? sum(texts.map(centsIn)) : undefined;
  const percent = ([text]: string[]): number | undefined =>
    text ? read("percent", text, percentIn(text)) : undefined;

  const date = read("date", line.day, dayInColumn(line.day, dateOrder));
  const owed = [...line.rate, ...line.tax].find((text) => reverseCharge.test(text));
  const figures = (texts: string[]): string[] =>
    owed ? [] : texts.filter((text) => !/^(keine?|ohne|frei|steuerfrei|none|no)$/i.test(text));
  const [gross, net, tax] = [total(line.gross.slice(0, 1)), total(line.net), total(figures(line.tax))];
  const { columns } = line.sheet;
  const rate = percent(figures(line.rate));
  // An empty cell under "VAT" says that there was none.
  const saysNone =
    rate === undefined && net === undefined && (columns.includes("tax") || columns.includes("rate"));
  const [own, personal] = [percent(line.businessShare), percent(line.privateShare)];
  const businessShare = own ?? (personal ? Math.round(10_000 - personal * 100) / 100 : undefined);
  const [currency] = line.currency;
  if (currency && currencyOf(currency) !== "EUR")
    faults.push(unreadable("amount", `${line.gross[0] ?? line.net[0]} ${currency}`));
  const unsigned = (cents?: Cents): Cents | undefined => cents && Math.abs(cents);
  const taxed = taxedAs({
    gross: unsigned(gross),
    net: unsigned(net),
    tax: saysNone ? Math.abs(tax ?? 0) : unsigned(tax),
    rate,
    businessShare,
  });
  if (!date || !taxed || faults[0]) return faultIn(line, faults[0] ?? contradiction);

  const isRefund = (gross ?? net ?? 0) < 0 === (moneyOut === "positive");
  const vat: Vat = /dritt|non.?eu|third/i.test(owed ?? "") ? "foreignService" : "euService";
  const entry = finishEntry({
    date,
    amountCents: isRefund ? taxed.gross : 0 - taxed.gross,
    currency: "EUR",
    pending: false,
    account: sourceOf(line.paidBy),
    party: line.payee[0],
    memo: line.memo.join(" · "),
    listed: {
      purpose,
      pieces: owed ? [{ amount: taxed.gross, vat }] : taxed.pieces,
      businessShare,
    },
  });
  return { entry, oddity: taxed.oddity };
}
