import { type Day, refuse, type Text } from "@prokura/core/pure";
import { tidy } from "@prokura/services/tables";
import type { Mapping, TableLayout } from "../mapping";
import { paypalDialect } from "../providers/paypal";
import { stripeDialect } from "../providers/stripe";
import type { Reading } from "../statement";
import { type Cells, cellsBy } from "./body";
import { columnsOf } from "./columns";
import { type DateOrder, datePartOf, dayInColumn } from "./dates";
import type { Plan } from "./entry";
import { keyOf, looksLikePayment, type Table } from "./find-table";
import { amountMeanings, currencyInHeading, lettersOf } from "./headings";
import { isSummary, type Notes, takeAccount, takeBalance } from "./notes";
import { askForAmount, askForDate, askToCheckColumns } from "./questions";
import { readRows } from "./read-rows";
import { firstRows } from "./rows";
import { spellingOf } from "./spelling";
import { skipCauses } from "./status";
import { surveyOf } from "./survey";

const [sampled, shown, shareOfSurvey] = [200, 5, 0.3];

/** Goes through the table twice: once to settle how each column is spelled, once to read it. */
export function* readTable(table: Table, format: "csv" | "xlsx", given: Mapping | undefined): Reading {
  const { headings, titles } = table;
  const top = firstRows(table.rows, sampled, table.firstLine).map(({ cells }) => cells.map(tidy));
  if (top.length === 0) refuseAsEmpty();
  const payments = top.filter((cells) => looksLikePayment(cells) && !isSummary(cells));
  const samples = payments.length > 0 ? payments : top;
  const dialect = stripeDialect(headings, top) ?? paypalDialect(headings);
  const usual = columnsOf(headings, samples);
  const columns = given?.columns ?? dialect?.columns(usual.columns) ?? usual.columns;
  const isUnsure = usual.isUnsure && !given && !dialect;
  const cells = cellsBy(columns);
  const survey = yield* scaled(surveyOf(table, cells), 0, shareOfSurvey);
  const { questions, ...spelling } = spellingOf(
    table,
    cells,
    survey,
    dialect ? { ...given, moneyOut: "negative" } : given,
  );
  const { dateOrder, marks, moneyOut } = spelling;

  const notes: Notes = {};
  for (const title of titles) {
    takeAccount(notes, title);
    takeBalance(notes, title, dateOrder, marks.amount);
  }
  const amountHeading =
    headings.find((_, index) => amountMeanings.some((one) => one === columns[index])) ?? "";
  const currency = currencyInHeading(amountHeading) ?? notes.currency ?? given?.currency ?? "EUR";
  const missing = [
    ...(cells.has("date") ? [] : [askForDate]),
    ...(cells.has("amount") || (cells.has("debit") && cells.has("credit")) ? [] : [askForAmount]),
  ];
  const layout: TableLayout = {
    key: keyOf(table),
    headings,
    samples: samples
      .slice(0, shown)
      .map((row) => headings.map((_, index) => row[index]?.slice(0, 200) ?? "")),
    mapping: { columns, dateOrder, decimalMark: marks.amount, moneyOut, currency },
    questions: [...(isUnsure && missing.length === 0 ? [askToCheckColumns] : missing), ...questions],
  };
  if (layout.questions.length > 0) return { format, accounts: [], skipped: [], warnings: [], layout };

  const hasSignedFees = /^(brutto|gross)$/.test(lettersOf(amountHeading));
  const plan = {
    ...spelling,
    cells,
    survey,
    dayIn: dayReader(cells, dateOrder),
    account: notes.iban,
    currency,
    hasSignedFees,
    dialect,
  };
  const outcome = yield* scaled(readRows(table, plan, notes), shareOfSurvey, 1);
  if (outcome.accounts.length === 0 && !outcome.skipped.some(({ cause }) => isSkipCause(cause)))
    refuseAsEmpty();
  return { format, ...outcome, layout };
}

const isSkipCause = (cause: Text): boolean => Object.values(skipCauses).includes(cause);

function refuseAsEmpty(): never {
  refuse("noRows", {
    de: "Unter der Kopfzeile stehen keine Umsätze. Prüfen Sie den Zeitraum des Exports.",
    en: "There are no transactions below the header. Check the period of the export.",
  });
}

function dayReader(cells: Cells, order: DateOrder): Plan["dayIn"] {
  const days = new Map<string, Day | undefined>();
  return (row, meaning) => {
    const text = datePartOf(cells.text(row, meaning));
    if (!days.has(text)) days.set(text, dayInColumn(text, order));
    return days.get(text);
  };
}

export function* scaled<Item, Result>(
  steps: Generator<Item | number, Result>,
  from: number,
  to: number,
): Generator<Item | number, Result> {
  let step = steps.next();
  for (; !step.done; step = steps.next()) {
    yield typeof step.value === "number" ? from + step.value * (to - from) : step.value;
  }
  return step.value;
}
