import { type Choice, type Text, verbatim } from "@prokura/core/pure";
import { currencies } from "../../../paper/currencies";
import { listMeanings } from "../../../reading/statements/list/mapping";
import { columnMeanings, type Mapping } from "../../../reading/statements/mapping";
import {
  askForDateOrder,
  askForDecimalMark,
  askForListSign,
  askForSign,
} from "../../../reading/statements/table/questions";
import type { ImportFile } from "../find";

type Setting = Exclude<keyof Mapping, "columns" | "list">;

/** The step in which a person says how to read a table. */
export interface MappingView {
  fileId: string;
  fileName: string;
  isList: boolean;
  /** What is wrong with the columns as they stand. */
  faults: Text[];
  meanings: Choice[];
  columns: { heading: string; samples: string[]; meaning: string | null }[];
  /** `value` is only ever a person's, so that no guess is taken for an answer. One with a `question` needs it. */
  settings: { field: Setting; label: Text; choices: readonly Choice[]; value?: string; question?: Text }[];
}

const settings: Record<Setting, { label: Text; choices?: readonly Choice[] }> = {
  dateOrder: {
    label: { de: "Reihenfolge im Datum", en: "Order within a date" },
    choices: askForDateOrder("", ["dmy", "mdy", "ymd"]).choices,
  },
  decimalMark: {
    label: { de: "Zeichen vor den Cent", en: "Mark before the cents" },
    choices: askForDecimalMark("").choices,
  },
  moneyOut: {
    label: { de: "Ein positiver Betrag heißt", en: "A positive amount means" },
    choices: askForSign.choices,
  },
  currency: {
    label: { de: "Währung, wo die Datei keine nennt", en: "Currency, where the file names none" },
    choices: currencies.map((value) => ({ value, label: verbatim(value) })),
  },
};

const listSign = { de: "Vorzeichen der Ausgaben", en: "Sign of the expenses" };

const mostSamples = 3;

/** Undefined for a file that is no table. */
export function viewMapping({
  id,
  name,
  summary,
  problem,
  mapping: said,
}: ImportFile): MappingView | undefined {
  if (!summary?.layout) return undefined;
  const { headings, samples, mapping, questions } = summary.layout;
  const { list } = mapping;
  const columns = list
    ? (said?.list?.columns ?? list.columns)
    : (said?.columns.length ? said : mapping).columns;
  // That categories have to be chosen is no fault before a person has tried.
  const aboutColumns = questions
    .filter(({ field }) => field === "columns" || (field === "list" && said?.list?.categories))
    .map(({ message }) => message);
  return {
    fileId: id,
    fileName: name,
    isList: list !== undefined,
    faults: problem ? [problem] : aboutColumns,
    meanings: Object.entries(list ? listMeanings : columnMeanings).map(([value, label]) => ({
      value,
      label,
    })),
    columns: headings.map((heading, at) => ({
      heading,
      samples: [...new Set(samples.flatMap((row) => row[at] || []))].slice(0, mostSamples),
      meaning: columns?.[at] ?? null,
    })),
    settings: (Object.keys(settings) as Setting[])
      .filter((field) => !list || field !== "currency")
      .map((field) => {
        const asked = questions.find((question) => question.field === field);
        const choices =
          asked?.choices ??
          (list && field === "moneyOut" ? askForListSign.choices : undefined) ??
          settings[field].choices ??
          [];
        return {
          field,
          label: list && field === "moneyOut" ? listSign : settings[field].label,
          choices,
          value: said?.[field],
          question: asked?.message,
        };
      }),
  };
}
