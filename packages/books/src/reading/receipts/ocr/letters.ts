import { sum } from "@prokura/core/pure";
import { inked, type Raster } from "./ink";

export interface Point {
  x: number;
  y: number;
}

/** Ink that hangs together, by its middle. */
interface Blot extends Point {
  long: number;
  short: number;
  pixels: Int32Array;
}

export interface Letters {
  /** The middle of each that stands between others, as letters do and specks do not. */
  points: Point[];
  /** In pixels. */
  size: number;
  /** Roughly that of the lines, in radians from -π/2 to π/2. */
  direction: number;
  /** The ink without frames, rules and the edges of the paper. */
  ink: Raster;
}

const fewestLetters = 12;

/** A letter's nearest neighbour is nearly always in its own line, however the paper lies. */
export function findLetters(ink: Raster): Letters | undefined {
  const blots = blotsIn(ink);
  const size = usualSize(blots);
  const alike = blots.filter(({ long }) => long > size * 0.55 && long < size * 2.2);
  const near = neighbourhood(alike, size * 2);
  const [points, doubled]: [Point[], Point] = [[], { x: 0, y: 0 }];
  for (const { x, y } of alike) {
    const [nearest, second] = near({ x, y });
    if (!nearest || !second) continue;
    points.push({ x, y });
    // Doubled, so that left and right count as one direction.
    const angle = 2 * Math.atan2(nearest.y - y, nearest.x - x);
    doubled.x += Math.cos(angle);
    doubled.y += Math.sin(angle);
  }
  if (points.length < fewestLetters) return undefined;
  const clutter = blots.filter(({ long, short }) => long > size * 20 || short > size * 5);
  return { points, size, direction: Math.atan2(doubled.y, doubled.x) / 2, ink: without(ink, clutter) };
}

function blotsIn({ data, width }: Raster): Blot[] {
  const blots: Blot[] = [];
  const [seen, queue] = [new Uint8Array(data.length), new Int32Array(data.length)];
  let end = 0;
  const visit = (at: number): void => {
    if ((data[at] ?? 0) < inked || seen[at]) return;
    seen[at] = 1;
    queue[end++] = at;
  };
  for (let first = 0; first < data.length; first++) {
    const start = end;
    visit(first);
    if (end === start) continue;
    let [left, right, last] = [width, 0, first];
    for (let next = start; next < end; next++) {
      const at = queue[next] ?? 0;
      const x = at % width;
      left = Math.min(left, x);
      right = Math.max(right, x);
      last = Math.max(last, at);
      if (x > 0) visit(at - 1);
      if (x < width - 1) visit(at + 1);
      visit(at - width);
      visit(at + width);
    }
    if (end - start < 10) continue;
    const [top, bottom] = [Math.floor(first / width), Math.floor(last / width)];
    const sides = [right - left + 1, bottom - top + 1];
    const [x, y, pixels] = [(left + right) / 2, (top + bottom) / 2, queue.subarray(start, end)];
    blots.push({ x, y, long: Math.max(...sides), short: Math.min(...sides), pixels });
  }
  return blots;
}

/** The median, in which a speck counts for less than a letter. */
function usualSize(blots: Blot[]): number {
  const sizes = blots
    .filter(({ long, short }) => long < 200 && long < short * 4)
    .map(({ long }) => long)
    .sort((one, other) => one - other);
  let left = sum(sizes) / 2;
  for (const size of sizes) {
    left -= size;
    if (left <= 0) return size;
  }
  return 0;
}

/** Gives the other points within `reach` of one, the nearest first. */
function neighbourhood(points: Point[], reach: number): (from: Point) => Point[] {
  const cellOf = (x: number, y: number): number => Math.floor(y / reach) * 65_536 + Math.floor(x / reach);
  const cells = new Map<number, Point[]>();
  for (const point of points) {
    const cell = cellOf(point.x, point.y);
    cells.set(cell, [...(cells.get(cell) ?? []), point]);
  }
  const steps = [-reach, 0, reach];
  return ({ x, y }) => {
    const distance = (other: Point): number => Math.hypot(other.x - x, other.y - y);
    return steps
      .flatMap((down) => steps.flatMap((across) => cells.get(cellOf(x + across, y + down)) ?? []))
      .filter((other) => distance(other) > 0 && distance(other) <= reach)
      .sort((one, other) => distance(one) - distance(other));
  };
}

/** Takes their pale rims too. */
function without(ink: Raster, blots: Blot[]): Raster {
  const data = ink.data.slice();
  const rim = [0, -1, 1, -2, 2].flatMap((by) => [by, by * ink.width]);
  for (const { pixels } of blots) for (const at of pixels) for (const by of rim) data[at + by] = 0;
  return { ...ink, data };
}
