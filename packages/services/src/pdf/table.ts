import { sum } from "@prokura/core";
import { across, gutter, ruled } from "./cells";
import type { Block } from "./document";
import { printable } from "./fonts";
import { colours, page, type Style, styles } from "./look";
import type { Cell, Pen } from "./pen";
import { keptWithNext, list, row, type Strip, spaced } from "./strips";

/** What columns that fit their cells must leave to the others. */
const leastShared = 90;

function widest(pen: Pen, texts: string[], style: Style): number {
  return Math.ceil(Math.max(0, ...texts.map((text) => pen.widthOf(printable(text), style))));
}

function columnWidths(pen: Pen, { columns, rows, total = [] }: Block<"table">): number[] {
  const fitted = columns.map(({ title, width }, index) => {
    if (width !== "fit") return 0;
    const cells = rows.map((texts) => texts[index] ?? "");
    return Math.max(
      widest(pen, [title], styles.columnTitle),
      widest(pen, cells, styles.cell),
      widest(pen, [total[index] ?? ""], styles.total),
    );
  });
  const room = page.width - gutter * (columns.length - 1);
  const shared = Math.max(leastShared, room - sum(fitted));
  const squeeze = Math.min(1, (room - leastShared) / sum(fitted));
  const parts = sum(columns.map(({ width }) => (width === "fit" ? 0 : width)));
  return columns.map(({ width }, index) =>
    width === "fit" ? (fitted[index] ?? 0) * squeeze : (shared * width) / parts,
  );
}

export function table(pen: Pen, block: Block<"table">): Strip[] {
  const { columns, rows, total } = block;
  const widths = columnWidths(pen, block);
  const cells = (texts: string[], style: Style): Cell[] => {
    if (texts.length > columns.length) {
      throw new Error(`A row has ${texts.length} cells, but its table has only ${columns.length} columns`);
    }
    return widths.map((width, index) => ({
      text: texts[index] ?? "",
      style,
      x: page.left + sum(widths.slice(0, index)) + index * gutter,
      width,
      align: columns[index]?.align,
    }));
  };
  const titles = columns.map(({ title }) => title);
  const header = ruled(pen, cells(titles, styles.columnTitle), { below: colours.rule });
  const body = rows.map((texts, index) =>
    ruled(pen, cells(texts, styles.cell), total && index === rows.length - 1 ? { below: colours.rule } : {}),
  );
  if (total) body.push(row(pen, cells(total, styles.total), { padding: 4 }));
  return [...keptWithNext(header), ...list(body).map((strip) => ({ ...strip, header }))];
}

export function sums(pen: Pen, { rows }: Block<"sums">): Strip[] {
  const indent = 170;
  const values = rows.map(({ value }) => value);
  const labelWidth = page.width - indent - gutter - widest(pen, values, styles.total);
  const labelled = (text: string, style: Style): Cell => ({
    ...across(text, style, indent),
    width: labelWidth,
  });
  const strips = rows.flatMap(({ label, detail, value, isTotal }) => {
    const style = isTotal ? styles.total : styles.cell;
    const figure = row(pen, [labelled(label, style), { ...across(value, style, indent), align: "right" }], {
      padding: isTotal ? 4 : 1.5,
      behind({ top, first }) {
        if (isTotal && first) pen.rule(page.left + indent, top, page.width - indent, colours.rule);
      },
    });
    return [
      ...spaced(isTotal ? 3 : 0, figure),
      ...(detail ? row(pen, [labelled(detail, styles.small)]) : []),
    ];
  });
  return [...keptWithNext(strips.slice(0, -1)), ...strips.slice(-1)];
}
