import type { Mapping, MappingQuestion } from "../mapping";
import type { DecimalMark } from "./amounts";
import type { Cells } from "./body";
import { type DateOrder, ordersFitting } from "./dates";
import type { Table } from "./find-table";
import { lettersOf } from "./headings";
import { isAmericanExpress } from "./named-columns";
import { askForDateOrder, askForDecimalMark, askForSign } from "./questions";
import { type FigureMeaning, type FigureTally, figureMeanings, type Survey } from "./survey";

export interface Spelling {
  dateOrder: DateOrder;
  marks: Record<FigureMeaning, DecimalMark>;
  moneyOut: "negative" | "positive";
}

function markOf(...tallies: FigureTally[]): DecimalMark | undefined {
  const lead = tallies.reduce((total, tally) => total + tally[","] - tally["."], 0);
  if (lead !== 0) return lead > 0 ? "," : ".";
  return tallies.some((tally) => tally[","] > 0) ? "," : undefined;
}

/** What the file proves comes first, then what a person has said. The rest is asked. */
export function spellingOf(
  table: Table,
  cells: Cells,
  survey: Survey,
  given: Partial<Mapping> | undefined,
): Spelling & { questions: MappingQuestion[] } {
  const questions: MappingQuestion[] = [];
  const { orders, example } = ordersFitting(survey.dates);
  const saidOrder = orders.find((order) => order === given?.dateOrder);
  if (example && !saidOrder) questions.push(askForDateOrder(example, orders));

  const tallies = Object.values(survey.figures);
  const ambiguous = tallies.find((tally) => tally.ambiguous)?.ambiguous;
  // Beside German dates, 1.190 is a thousand and more.
  const isGerman = ambiguous?.includes(".") && survey.dates.some((date) => /^\d+\.\d+\./.test(date));
  const shared = markOf(...tallies) ?? given?.decimalMark ?? (isGerman ? "," : undefined);
  if (ambiguous && !shared) questions.push(askForDecimalMark(ambiguous));
  const guess = shared ?? (ambiguous?.includes(",") ? "." : ",");
  const marks = Object.fromEntries(
    figureMeanings.map((meaning) => [meaning, markOf(survey.figures[meaning]) ?? guess]),
  );

  const moneyOut = given?.moneyOut ?? signOf(table, cells, survey);
  if (!moneyOut) questions.push(askForSign);
  return {
    dateOrder: saidOrder ?? orders[0] ?? "dmy",
    marks: marks as Spelling["marks"],
    moneyOut: moneyOut ?? "positive",
    questions,
  };
}

function signOf(
  { headings }: Table,
  cells: Cells,
  { figures, hasNegativeSettlement }: Survey,
): Spelling["moneyOut"] | undefined {
  if (isAmericanExpress(headings) || hasNegativeSettlement) return "positive";
  const { positives, negatives } = figures.amount;
  if (positives <= negatives || cells.has("direction", "partyIban", "balance", "status")) return "negative";
  const isOfCard = headings.some((heading) => /karte|card|merchant|hae?ndler/.test(lettersOf(heading)));
  const isBare = negatives === 0 && !cells.has("party", "payee", "memo", "bookingText", "valueDate");
  // It may be a list of expenses, which must not pass for income.
  const isOfBank = headings.some((heading) =>
    /^(buchungstag|bookingdate)$|auftraggeber|zahlungspflichtig/.test(lettersOf(heading)),
  );
  const mayBeList =
    negatives * 4 <= positives && !isOfBank && !cells.has("valueDate", "account", "bankReference", "fee");
  return isOfCard || isBare || mayBeList ? undefined : "negative";
}
