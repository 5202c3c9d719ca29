import { type FieldView, fold, type Text } from "@prokura/core";
import type { InvoiceList } from "@prokura/db";
import { figureOf, loneCents } from "../../../reading/statements/table/amounts";
import { longestNumber } from "../form";
import { type Candidate, type Verdict, verdict } from "../stated";
import type { Reader } from "./amounts";
import { Cells, type Row } from "./cells";
import { amountColumns } from "./columns";
import { type Mapping, mappingOf, unmapped } from "./mapping";
import { Questions } from "./questions";
import { type InvoiceRows, readInvoice } from "./read-invoice";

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

const totalWord =
  /^(gesamt|zwischen|end|jahres|monats|quartals)?(summen?|gesamt|total|subtotal|sum|ergebnis|ubertrag)\b/;
const otherKinds =
  /angebot|auftragsbest|lieferschein|mahnung|eingangs|ausgabe|pro.?forma|estimate|quot|expense/;

function skipped(row: Row, why: keyof typeof skippedAs): Candidate {
  const description = row.cells.filter(Boolean).join(" · ").slice(0, 120);
  return { line: row.line, values: { description }, verdict: verdict("skipped", why, skippedAs[why]) };
}

/** The rows of each invoice. One without number, date and client is a sum, a remark, or a further line of the last. */
function sortRows({ rows, headings }: InvoiceList, cells: Cells): { invoices: Row[][]; others: Candidate[] } {
  const [byNumber, others] = [new Map<string, Row[]>(), [] as Candidate[]];
  let [last, sinceTotal, inAll]: [Row[] | undefined, number, number] = [undefined, 0, 0];
  for (const row of rows) {
    const [number, day] = [cells.raw(row, "number"), cells.raw(row, "issuedOn")];
    const [figure] = amountColumns.flatMap((column) => figureOf(cells.raw(row, column)) ?? []);
    const amount = (figure && loneCents(figure, ",")) ?? 0;
    const isBare = !number && !day && !cells.raw(row, "client");
    const isLine =
      isBare && Boolean(cells.raw(row, "description") || cells.raw(row, "rate") || cells.raw(row, "paidOn"));
    const isDated = /\d[./ -]\S+[./ -]\d|^\d{5,8}$/.test(day);
    const saysTotal = !isDated && row.cells.some((text) => totalWord.test(fold(text)));
    if (saysTotal || (isBare && !isLine && figure && [sinceTotal, inAll].includes(amount))) {
      others.push(skipped(row, "total"));
      [last, sinceTotal] = [undefined, 0];
    } else if (
      row.cells.every((text, at) => text === (headings[at] ?? "")) ||
      (!isLine && !amount && !isDated && row.cells.filter(Boolean).length < 3)
    ) {
      others.push(skipped(row, "text"));
    } else {
      const key = number || `line ${row.line}`;
      if (!isLine || !last) last = byNumber.get(key) ?? byNumber.set(key, []).get(key);
      last?.push(row);
      [sinceTotal, inAll] = [sinceTotal + amount, inAll + amount];
    }
  }
  return { invoices: [...byNumber.values()], others };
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
  const { invoices, others } = sortRows(list, reader.cells);
  const read = invoices.map((rows) => candidateOf(rows as InvoiceRows, reader, list.headings.length));
  const candidates = [...read, ...others].sort((one, other) => one.line - other.line);
  return { mapping, missing, questions: [...questions.asked.values()], candidates };
}
