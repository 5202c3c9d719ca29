import { type Problem, Refusal, refuse, type Text } from "@prokura/core/pure";
import { statementLimits } from "../limits";
import type { Mapping, MappingQuestion, TableLayout } from "../mapping";
import type { Reading, StatementEntry } from "../statement";
import { keyOf, type Table } from "../table/find-table";
import { scaled } from "../table/read-table";
import { requireShape } from "../table/row-faults";
import { expenseOf } from "./expense";
import { columnsOfList, isListHeader, isOfIncome, samplesOf } from "./find-lists";
import { linesOf, type Sheet, wordOf } from "./lines";
import { type ListColumns, leftOut } from "./mapping";
import { Remarks } from "./remarks";
import { type ListSpelling, surveyList } from "./survey";

const [shown, shareOfSurvey] = [5, 0.4];

const asking = (code: string, de: string, en: string): MappingQuestion => ({
  code,
  field: "columns",
  message: { de, en },
});

const questions = {
  date: asking(
    "dateColumnMissing",
    "Geben Sie an, in welcher Spalte das Datum steht.",
    "Say which column holds the date.",
  ),
  amount: asking(
    "amountColumnMissing",
    "Geben Sie an, in welcher Spalte der gezahlte Betrag steht. Ein Nettobetrag genügt nur zusammen mit der Umsatzsteuer.",
    "Say which column holds the amount paid. A net amount is enough only together with the VAT.",
  ),
  words: {
    code: "categoriesNeeded",
    field: "list",
    message: {
      de: "Wählen Sie für jede Kategorie der Liste, wie sie gebucht wird.",
      en: "Choose for each of the list's categories how it is booked.",
    },
  },
} satisfies Record<string, MappingQuestion>;

function missingIn(columns: ListColumns): MappingQuestion[] {
  const has = (...meanings: ListColumns): boolean => meanings.some((meaning) => columns.includes(meaning));
  return [
    ...(has("date") ? [] : [questions.date]),
    ...(has("gross") || (has("net") && has("tax", "rate")) ? [] : [questions.amount]),
  ];
}

function unreadSheet({ rows: { sheetName } }: Table): Text {
  return {
    de: `Das Blatt „${sheetName}“ wird nicht gelesen: Es sieht nicht nach Ausgaben aus.`,
    en: `The sheet “${sheetName}” is not read: it does not look like expenses.`,
  };
}

function* readLines(
  sheets: Sheet[],
  categories: Record<string, string>,
  spelling: ListSpelling,
): Generator<StatementEntry | number, Remarks> {
  const [remarks, faults] = [new Remarks(), [] as Problem[]];
  for (const line of linesOf(sheets)) {
    if (typeof line === "number") {
      yield line;
      continue;
    }
    const purpose = line.aside ? undefined : categories[wordOf(line).key];
    if (line.aside || purpose === leftOut) {
      remarks.note(line.aside ?? "leftOut", line);
      continue;
    }
    // Beside a sheet's table there may be notes. In a CSV file, a cell too many has moved the others.
    const { headings, rows } = line.sheet.table;
    if (!rows.sheetName)
      requireShape({ ...line.row, isUnended: false }, headings.length, line.row.cells.length);
    const read = expenseOf(line, purpose ?? "otherExpenses", spelling);
    if ("code" in read) {
      if (faults.push(read) === statementLimits.faults) break;
      continue;
    }
    if (!purpose) remarks.note("unmapped", line);
    if (read.oddity) remarks.note(read.oddity, line);
    if (read.entry.amountCents > 0) remarks.note("refund", line);
    yield read.entry;
  }
  if (faults.length > 0) throw new Refusal(faults);
  return remarks;
}

/** `first` is the table that a person maps. Sheets with its headings follow it, and others their own headings. */
export function* readList(
  first: Table,
  all: readonly Table[],
  format: "csv" | "xlsx",
  given: Partial<Mapping>,
): Reading {
  const [key, samples] = [keyOf(first), samplesOf(first)];
  const columns = given.list?.columns ?? columnsOfList(first, samples);
  const sheets = all
    .filter((table) => table === first || !isOfIncome(table))
    .map((table) => ({ table, columns: keyOf(table) === key ? columns : columnsOfList(table) }))
    .filter(
      ({ table, columns }) =>
        keyOf(table) === key || (isListHeader(table.headings) && missingIn(columns).length === 0),
    );
  const missing = missingIn(columns);
  const {
    words,
    count,
    questions: open,
    ...spelling
  } = yield* scaled(surveyList(sheets, given), 0, shareOfSurvey);
  if (count === 0 && missing.length === 0 && !given.list?.columns) {
    refuse("noRows", {
      de: "Unter der Kopfzeile stehen keine Ausgaben.",
      en: "There are no expenses below the header.",
    });
  }
  const categories = given.list?.categories ?? {};
  const layout: TableLayout = {
    key,
    headings: first.headings,
    samples: samples
      .slice(0, shown)
      .map((row) => first.headings.map((_, at) => row[at]?.slice(0, 200) ?? "")),
    mapping: { columns: [], ...spelling, list: { columns, categories } },
    words,
    questions: [
      ...missing,
      ...open,
      ...(words.every((word) => categories[word.key]) ? [] : [questions.words]),
    ],
  };
  if (layout.questions.length > 0) return { format, accounts: [], skipped: [], warnings: [], layout };

  const remarks = yield* scaled(readLines(sheets, categories, spelling), shareOfSurvey, 1);
  const unread = all.filter((one) => !sheets.some(({ table }) => table === one)).map(unreadSheet);
  return {
    format,
    accounts: [],
    skipped: remarks.skipped(),
    warnings: [...unread, ...remarks.warnings()],
    layout,
  };
}
