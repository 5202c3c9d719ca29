import { withoutBarcodes } from "./barcodes";
import type { Raster } from "./ink";
import type { Letters, Point } from "./letters";

/** How the lines lie: turned about the middle of the text, and fanning out where the camera was held to one side. */
interface Lie {
  middle: Point;
  angle: number;
  /** By how much a line's slope grows with each pixel that it lies lower. */
  fan: number;
}

const degree = Math.PI / 180;

/** The text alone, with level lines. It may still be upside down. */
export function straighten(letters: Letters): Raster {
  const { points, size, ink } = letters;
  const lie = lieOf(letters);
  const levelled = points.map(leveller(lie));
  const [left, right] = extent(
    levelled.map(({ x }) => x),
    size * 6,
  );
  const [top, bottom] = extent(
    levelled.map(({ y }) => y),
    size * 3,
  );
  const [width, height] = [right - left, bottom - top];
  const [cos, sin, { middle, fan }] = [Math.cos(lie.angle), Math.sin(lie.angle), lie];
  const data = new Uint8Array(width * height);
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const x = left + column;
      const y = (top + row) * (1 + fan * x);
      data[row * width + column] = sample(ink, middle.x + x * cos - y * sin, middle.y + x * sin + y * cos);
    }
  }
  return withoutBarcodes({ data, width, height }, size);
}

function leveller({ middle, angle, fan }: Lie): (point: Point) => Point {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return (point) => {
    const x = (point.x - middle.x) * cos + (point.y - middle.y) * sin;
    const y = (point.y - middle.y) * cos - (point.x - middle.x) * sin;
    return { x, y: y / (1 + fan * x) };
  };
}

/** That under which the letters crowd into the fewest rows. */
function lieOf({ points, size, direction, ink }: Letters): Lie {
  const mean = (axis: keyof Point): number =>
    points.reduce((total, point) => total + point[axis], 0) / points.length;
  const reach = Math.hypot(ink.width, ink.height);
  const sampled = points.filter((_, index) => index % Math.ceil(points.length / 3000) === 0);
  const crowding = (lie: Lie): number => {
    const [rows, level] = [new Uint16Array(Math.ceil((12 * reach) / size)), leveller(lie)];
    for (const point of sampled) {
      const row = Math.round((3 * (level(point).y + 2 * reach)) / size);
      rows[row] = (rows[row] ?? 0) + 1;
    }
    const pairs = rows.reduce((total, count, row) => total + count * (count + (rows[row + 1] ?? 0)), 0);
    // A scan has no fan, so one has to earn its place.
    return lie.fan === 0 ? pairs : pairs * 0.97;
  };
  const best = (lies: Lie[], start: Lie): Lie =>
    lies
      .map((lie) => ({ lie, score: crowding(lie) }))
      .reduce((most, one) => (one.score > most.score ? one : most), { lie: start, score: 0 }).lie;

  const start = { middle: { x: mean("x"), y: mean("y") }, angle: direction, fan: 0 };
  const rough = best(
    around(direction, 15 * degree, 50).map((angle) => ({ ...start, angle })),
    start,
  );
  const fans = around(0, 0.3 / reach, 10);
  return best(
    around(rough.angle, 3 * degree, 20).flatMap((angle) => fans.map((fan) => ({ ...start, angle, fan }))),
    rough,
  );
}

function around(middle: number, reach: number, steps: number): number[] {
  return Array.from({ length: 2 * steps + 1 }, (_, index) => middle + (reach * (index - steps)) / steps);
}

function extent(values: number[], margin: number): [number, number] {
  const sorted = Float64Array.from(values).sort();
  return [Math.floor((sorted[0] ?? 0) - margin), Math.ceil((sorted.at(-1) ?? 0) + margin)];
}

/** Between the four pixels around. Outside the picture there is no ink. */
function sample({ data, width, height }: Raster, x: number, y: number): number {
  if (x < 0 || y < 0 || x >= width - 1 || y >= height - 1) return 0;
  const at = Math.floor(y) * width + Math.floor(x);
  const across = x % 1;
  const upper = (data[at] ?? 0) * (1 - across) + (data[at + 1] ?? 0) * across;
  const lower = (data[at + width] ?? 0) * (1 - across) + (data[at + width + 1] ?? 0) * across;
  return upper + (lower - upper) * (y % 1);
}
