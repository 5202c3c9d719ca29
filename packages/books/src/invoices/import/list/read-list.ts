import { type FieldView, fold, type Text } from "@prokura/core";
import type { InvoiceList } from "@prokura/db";
import { longestNumber } from "../form";
import { type Candidate, type Verdict, verdict } from "../stated";
import type { Reader } from "./amounts";
import { Cells, type Row } from "./cells";
import { type Mapping, mappingOf, unmapped } from "./mapping";
import { Questions } from "./questions";
import { readInvoice } from "./read-invoice";
import { type InvoiceRows, sortRows } from "./sort-rows";

export interface ReadList {
  mapping: Mapping;
  /** While a column is missing, there are no candidates. */
  missing: Text[];
  questions: FieldView[];
  candidates: Candidate[];
}

const skippedAs = {
  total: { de: "Eine Summenzeile.", en: "A row of totals." },
  text: { de: "Eine Zeile ohne Rechnung.", en: "A row without an invoice." },
  draft: { de: "Ein Entwurf.", en: "A draft." },
  other: { de: "Laut Belegart keine Ausgangsrechnung.", en: "By its kind, not an outgoing invoice." },
} satisfies Record<string, Text>;

const otherKinds =
  /angebot|auftragsbest|lieferschein|mahnung|eingangs|ausgabe|pro.?forma|estimate|quot|expense/;

function skipped(row: Row, why: keyof typeof skippedAs): Candidate {
  const description = row.cells.filter(Boolean).join(" · ").slice(0, 120);
  return { line: row.line, values: { description }, verdict: verdict("skipped", why, skippedAs[why]) };
}

/** Where the cells have slipped, or the rows are not of one invoice, none of their values can be trusted. */
function misfitIn([first, ...rest]: InvoiceRows, cells: Cells, width: number): Verdict | undefined {
  const overfull = [first, ...rest].find((row) => row.cells.slice(width).some(Boolean));
  if (overfull) {
    return verdict("faulty", "surplusCell", {
      de: `Zeile ${overfull.line} hat mehr Spalten als die Kopfzeile. Setzen Sie Werte, die das Trennzeichen enthalten, in Anführungszeichen.`,
      en: `Line ${overfull.line} has more columns than the header. Put quotation marks around values that contain the separator.`,
    });
  }
  const other = rest.find((row) =>
    (["issuedOn", "client", "currency"] as const).some(
      (one) => ![cells.raw(first, one), ""].includes(cells.raw(row, one)),
    ),
  );
  if (!other) return undefined;
  return verdict("faulty", "numberTwice", {
    de: `Zeile ${other.line} hat dieselbe Nummer, aber ein anderes Datum, einen anderen Kunden oder eine andere Währung.`,
    en: `Line ${other.line} has the same number, but another date, client or currency.`,
  });
}

function candidateOf(rows: InvoiceRows, reader: Reader, width: number): Candidate {
  const [{ cells }, [row]] = [reader, rows];
  if (otherKinds.test(fold(cells.raw(row, "kind")))) return skipped(row, "other");
  if (/entwurf|draft/i.test(cells.raw(row, "status"))) return skipped(row, "draft");
  const misfit = misfitIn(rows, cells, width);
  if (!misfit) return readInvoice(rows, reader);
  return {
    line: row.line,
    values: { number: cells.raw(row, "number").slice(0, longestNumber) || undefined },
    verdict: misfit,
  };
}

/** Every row ends up in a candidate, if only to say why it is left out. */
export function readList(
  list: InvoiceList,
  answers: Record<string, string>,
  isSmallBusiness: boolean,
): ReadList {
  const mapping = mappingOf(list, answers);
  const missing = unmapped(mapping);
  if (missing.length > 0) return { mapping, missing, questions: [], candidates: [] };
  const questions = new Questions(answers);
  const reader = { cells: new Cells(list, mapping, questions), questions, isSmallBusiness };
  // Once answered so, no row asks again, and the answer could not be changed.
  if (answers.bareRows === "skip") questions.answer("bareRows");
  const { invoices, others } = sortRows(list, reader.cells, answers.bareRows !== "skip");
  const read = invoices.map((rows) => candidateOf(rows, reader, list.headings.length));
  const candidates = [...read, ...others.map(({ row, why }) => skipped(row, why))].sort(
    (one, other) => one.line - other.line,
  );
  return { mapping, missing, questions: [...questions.asked.values()], candidates };
}
