import { addDays, type Cents, type Day, refuse, type Text } from "@prokura/core";
import type { InvoiceList } from "@prokura/db";
import { requireLegible } from "@prokura/services/tables";
import { monthStart } from "../../../paper";
import {
  centsWith,
  type DecimalMark,
  figureOf,
  markShownBy,
} from "../../../reading/statements/table/amounts";
import {
  type DateOrder,
  datePartOf,
  dayInColumn,
  ordersFitting,
} from "../../../reading/statements/table/dates";
import { amountColumns, type Column, columns } from "./columns";
import { isBlank, type Mapping } from "./mapping";
import type { Questions } from "./questions";

export type Row = InvoiceList["rows"][number];

const notA = {
  amount: { de: "kein Betrag", en: "not an amount" },
  day: { de: "kein Datum", en: "not a date" },
  rate: { de: "kein Steuersatz", en: "not a VAT rate" },
};

/** Reads the cells of one list, whose spelling of amounts and days is judged from all its rows. */
export class Cells {
  private readonly places: Map<Column | undefined, number>;
  private readonly mark?: DecimalMark;
  private readonly order?: DateOrder;

  constructor(
    private readonly list: InvoiceList,
    mapping: Mapping,
    private readonly questions: Questions,
  ) {
    this.places = new Map(mapping.map((column, at) => [column, at]));
    const allIn = (...names: Column[]): string[] => [
      ...new Set(
        names.filter((name) => this.has(name)).flatMap((name) => list.rows.map((row) => this.raw(row, name))),
      ),
    ];
    const shown = new Set(
      allIn(...amountColumns, "paid", "open")
        .flatMap((text) => figureOf(text) ?? [])
        .map(markShownBy),
    );
    if (shown.has(",") !== shown.has(".")) this.mark = shown.has(",") ? "," : ".";
    const { orders } = ordersFitting(allIn("issuedOn", "dueOn", "paidOn", "suppliedOn").map(datePartOf));
    if (orders.length === 1) [this.order] = orders;
  }

  has(column: Column): boolean {
    return this.places.has(column);
  }

  raw({ cells }: Row, column: Column): string {
    const text = cells[this.places.get(column) ?? -1] ?? "";
    return isBlank(text) ? "" : text;
  }

  without(row: Row, column: Column): Row {
    return { ...row, cells: row.cells.map((text, at) => (at === this.places.get(column) ? "" : text)) };
  }

  text(row: Row, column: Column): string | undefined {
    const text = this.raw(row, column);
    requireLegible(text);
    return text || undefined;
  }

  cents(row: Row, column: Column): Cents | undefined {
    const text = this.raw(row, column);
    // An accounting format prints nothing as a dash.
    if (!text || /^[-–] ?€$|^€ ?[-–]$/.test(text)) return undefined;
    const figure = figureOf(text) ?? this.refuseCell(row, column, notA.amount);
    const shown = markShownBy(figure);
    const mark = shown === "either" ? (this.mark ?? this.questions.answer("decimalMark")) : (shown ?? ",");
    const cents = centsWith(figure, mark);
    return cents !== undefined && Math.abs(cents) < 1e11 ? cents : this.refuseCell(row, column, notA.amount);
  }

  /** That of a sign or a code beside an amount. */
  currencyBeside(row: Row): string | undefined {
    return amountColumns.map((column) => figureOf(this.raw(row, column))?.currency).find(Boolean);
  }

  /** A spreadsheet keeps 19 % as 0.19. */
  rate(row: Row): number | undefined {
    const text = this.raw(row, "rate");
    if (!text) return undefined;
    const [, digits] =
      /^\D*(\d{1,2}(?:[.,]\d+)?) ?%?\D*$/.exec(text) ?? this.refuseCell(row, "rate", notA.rate);
    const rate = Number(digits?.replace(",", "."));
    return rate < 1 && !text.includes("%") ? Math.round(rate * 1e4) / 100 : rate;
  }

  day(row: Row, column: Column, text = this.raw(row, column)): Day | undefined {
    if (!text) return undefined;
    const day = dayInColumn(datePartOf(text), this.order ?? this.questions.answer("dateOrder"));
    return day && day >= "2000" ? day : this.refuseCell(row, column, notA.day);
  }

  /** A day, or so many days after the invoice. */
  dueOn(row: Row, issuedOn: Day | undefined): Day | undefined {
    const text = this.raw(row, "dueOn").replace(/^sofort$/i, "0");
    const [, days] = /^(\d{1,3})(?: ?(?:tagen?|tage?|days?))?(?: netto)?$/i.exec(text) ?? [];
    return days ? issuedOn && addDays(issuedOn, Number(days)) : this.day(row, "dueOn");
  }

  /** The first and the last day of a day, a month or a span. */
  supply(row: Row): [Day | undefined, Day | undefined] {
    const text = this.raw(row, "suppliedOn");
    const isMonth = /^(\p{L}+\.? |\d\d?[./])\d{4}$|^\d{4}-\d\d$/u.test(text);
    if (isMonth) {
      const first = this.day(
        row,
        "suppliedOn",
        /^\d{4}-/.test(text)
          ? `${text}-01`
          : text.replace(/^(\d+)\D(\d+)$/, "$2-$1-01").replace(/^\p{L}/u, "1 $&"),
      );
      return [first, first && addDays(monthStart(first, 1), -1)];
    }
    const [from, until = from] = text.split(/ (?:-|bis|to) | ?– ?|(?<=\.\d{2,4})-/);
    return [this.day(row, "suppliedOn", from), this.day(row, "suppliedOn", until)];
  }

  refuseCell(row: Row, column: Column, what: Text): never {
    const heading = this.list.headings[this.places.get(column) ?? -1];
    const [value, { label }] = [this.raw(row, column).slice(0, 60), columns[column]];
    refuse("unreadableCell", {
      de: `„${value}“ unter „${heading || label.de}“ in Zeile ${row.line} ist ${what.de}.`,
      en: `“${value}” under “${heading || label.en}” in line ${row.line} is ${what.en}.`,
    });
  }
}
