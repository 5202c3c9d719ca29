import { type Context, type Report, type Text, verbatim } from "@prokura/core";
import { joined } from "../bank/list/words";
import { shownMoney } from "../terms/shown";
import type { DrawnReport } from "./reports";
import type { SheetTable } from "./sheet";
import { sheetWords } from "./words";

interface ShownRow {
  number?: string;
  label: Text;
  /** In euros, one for each column. */
  amounts: (number | null)[];
  percent?: number;
  isTotal?: true;
}

/** For the model. The links of the single figures are left to the page. */
export interface ShownReport {
  title: Text;
  notice?: Text;
  basis: Text;
  tables: (Omit<SheetTable, "rows"> & { rows: ShownRow[] })[];
  notIncluded: { what: Text; url: string }[];
  remarks: Text[];
  url: string;
  pdf: string;
  csv: string;
}

export function shownReport({ url }: Context, report: DrawnReport): ShownReport {
  const { title, subtitle, notice, basis, tables, cautions, remarks, paths } = report;
  return {
    title: joined([title, subtitle], ", "),
    notice,
    basis,
    tables: tables.map((table) => ({
      ...table,
      rows: table.rows.map(({ number, label, figures, share, isTotal }) => ({
        number,
        label,
        amounts: figures.map((figure) => (figure ? figure.amount / 100 : null)),
        percent: share,
        isTotal,
      })),
    })),
    notIncluded: cautions.map(({ words, path }) => ({ what: words, url: url(path) })),
    remarks,
    url: url(paths.page),
    pdf: url(paths.pdf),
    csv: url(paths.csv),
  };
}

const money = (amount: number | null | undefined): Text =>
  typeof amount === "number" ? shownMoney(amount, "EUR") : verbatim("–");

/** A narrow card: the first column as the figure, and the second below its label. */
function rowsOf({
  numbered,
  columns: [, second],
  rows,
}: ShownReport["tables"][number]): NonNullable<Report["rows"]> {
  return rows.map(({ number, label, amounts: [amount, other], isTotal }) => ({
    label: numbered && number ? joined([joined([numbered, verbatim(number)], " "), label], ": ") : label,
    detail: second && other ? joined([second, money(other)], ": ") : undefined,
    value: money(amount),
    total: isTotal,
  }));
}

function tableOf({ columns, rows }: ShownReport["tables"][number]): Report["table"] {
  return {
    columns: [{ label: sheetWords.line }, ...columns.map((label) => ({ label, isFigure: true }))],
    rows: rows.map(({ number, label, amounts }) => ({
      cells: [
        joined([number && verbatim(number), label], " "),
        ...amounts.map((amount) => (amount === null ? verbatim("") : money(amount))),
      ],
    })),
  };
}

export function reportCard({
  title,
  notice,
  basis,
  tables,
  notIncluded,
  remarks,
  url,
  pdf,
  csv,
}: ShownReport): Report {
  const sides = tables.find(({ shape }) => shape === "sides");
  return {
    title,
    url,
    table: sides && tableOf(sides),
    rows: sides ? undefined : tables.filter(({ shape }) => shape !== "months").flatMap(rowsOf),
    links: [
      ...notIncluded.map(({ what, url }) => ({ label: what, url, warning: sheetWords.missing })),
      { label: { de: "Als PDF", en: "As a PDF" }, url: pdf },
      { label: { de: "Als CSV", en: "As CSV" }, url: csv },
    ],
    remarks: [...(notice ? [notice] : []), basis, ...remarks],
  };
}
