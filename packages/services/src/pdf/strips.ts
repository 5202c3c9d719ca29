import { page } from "./look";
import type { Cell, Pen } from "./pen";

/** A band across the page that is never split. Pages break between strips. */
export interface Strip {
  height: number;
  draw(top: number): void;
  /** Space above, dropped at the top of a page. */
  gap?: number;
  keepWithNext?: boolean;
  startsPage?: boolean;
  /** Drawn first if this strip starts a page: a table's header. */
  header?: Strip[];
}

interface RowOptions {
  padding?: number;
  /** Draws behind the text of each strip of the row. */
  behind?(strip: { top: number; height: number; first: boolean; last: boolean }): void;
}

/** A row of up to this many lines moves to the next page whole. */
const unbrokenLines = 10;
/** A longer one leaves at least this many lines on either side of a break. */
const edgeLines = 3;

/** Cells side by side. */
export function row(pen: Pen, cells: Cell[], { padding = 0, behind }: RowOptions = {}): Strip[] {
  const wrapped = cells.map((cell) => ({ cell, lines: pen.wrap(cell) }));
  const count = Math.max(...wrapped.map(({ lines }) => lines.length));
  const leading = Math.max(...cells.map(({ style }) => style.leading));
  const breaks =
    count > unbrokenLines ? Array.from({ length: count - 2 * edgeLines + 1 }, (_, n) => edgeLines + n) : [];
  return [0, ...breaks].map((from, index) => {
    const to = breaks[index] ?? count;
    const [first, last] = [from === 0, to === count];
    const above = first ? padding : 0;
    const height = above + (to - from) * leading + (last ? padding : 0);
    return {
      height,
      draw(top) {
        behind?.({ top, height, first, last });
        for (const { cell, lines } of wrapped) pen.write(lines.slice(from, to), cell, top + above);
      },
    };
  });
}

export function spaced(gap: number, strips: Strip[]): Strip[] {
  return strips.map((strip, index) => (index === 0 ? { ...strip, gap } : strip));
}

export function keptWithNext(strips: Strip[]): Strip[] {
  return strips.map((strip) => ({ ...strip, keepWithNext: true }));
}

/** Rows in a list, of which neither the first nor the last is left alone on a page. */
export function list(rows: Strip[][]): Strip[] {
  return rows.flatMap((strips, index) => {
    const holds =
      strips.length === 1 && index < rows.length - 1 && (index === 0 || index === rows.length - 2);
    return holds ? keptWithNext(strips) : strips;
  });
}

export type Placed = { strip: Strip; top: number };

export function paginate(strips: Strip[], bottom: number): Placed[][] {
  let current: Placed[] = [];
  const pages = [current];
  let y = page.top;
  const place = (strip: Strip): void => {
    const top = current.length === 0 ? y : y + (strip.gap ?? 0);
    current.push({ strip, top });
    y = top + strip.height;
  };
  for (const [index, strip] of strips.entries()) {
    // What is kept together but too tall for any page has to break somewhere.
    const together = strips[index - 1]?.keepWithNext ? Infinity : heightKeptWith(strips, index);
    const needed = together > bottom - page.top ? (strip.gap ?? 0) + strip.height : together;
    if (current.length > 0 && (strip.startsPage || y + needed > bottom)) {
      current = [];
      pages.push(current);
      y = page.top;
      strip.header?.forEach(place);
    }
    place(strip);
  }
  return pages;
}

function heightKeptWith(strips: Strip[], index: number): number {
  const strip = strips[index];
  if (!strip) return 0;
  return (strip.gap ?? 0) + strip.height + (strip.keepWithNext ? heightKeptWith(strips, index + 1) : 0);
}
