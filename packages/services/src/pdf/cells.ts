import { colours, page, type Style } from "./look";
import type { Cell, Pen } from "./pen";
import { row, type Strip } from "./strips";

export const gutter = 14;

export function across(text: string, style: Style, indent = 0): Cell {
  return { text, style, x: page.left + indent, width: page.width - indent };
}

export function ruled(pen: Pen, cells: Cell[], { below = colours.hairline, padding = 4 } = {}): Strip[] {
  return row(pen, cells, {
    padding,
    behind: ({ top, height, last }) => last && pen.rule(page.left, top + height, page.width, below),
  });
}
