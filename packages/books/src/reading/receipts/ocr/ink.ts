import sharp, { type Sharp } from "sharp";
import { refuseImage } from "../image";

/** One byte a pixel, row by row. */
export interface Raster {
  data: Uint8Array;
  width: number;
  height: number;
}

/** Enough for small print on an A4 page that fills half of a photo. */
export const workingPixels = 7e6;
/** From here on, a pixel of `inkOf` belongs to a letter. */
export const inked = 112;

export function asSharp({ data, width, height }: Raster): Sharp {
  return sharp(data, { raw: { width, height, channels: 1 } });
}

async function asRaster(image: Sharp): Promise<Raster> {
  const { data, info } = await image.greyscale().raw().toBuffer({ resolveWithObject: true });
  return { data, width: info.width, height: info.height };
}

/** How much darker each pixel is than the paper around it, so that shadows, folds and a dark table drop out. */
export async function inkOf(image: Sharp): Promise<Raster> {
  const { width, height } = (await image.metadata().catch(refuseImage)).autoOrient;
  const scale = Math.min(1, Math.sqrt(workingPixels / (width * height)));
  // A thermal printer's letters are dots, which the blur joins.
  const softened = image.resize({ width: Math.ceil(width * scale) }).blur(width * height > 1e6 ? 0.8 : 0.3);
  const grey = await asRaster(softened).catch(refuseImage);
  const paper = (await paperOf(grey)).data;
  const dimmest = paper.reduce((most, value) => Math.max(most, value), 1) * 0.4;
  const depth = new Uint8Array(grey.data.length);
  for (let at = 0; at < depth.length; at++) {
    const around = paper[at] ?? 0;
    depth[at] = (255 * Math.max(0, around - (grey.data[at] ?? 0))) / Math.max(around, dimmest);
  }
  const threshold = Math.max(20, otsuThreshold(depth));
  const stretched = Uint8ClampedArray.from(
    { length: 256 },
    (_, value) => (inked * (value / threshold - 0.35)) / 0.55,
  );
  return { ...grey, data: depth.map((value) => stretched[value] ?? 0) };
}

/** The picture without its strokes. A morphological closing keeps the edge of a shadow where it is. */
async function paperOf(grey: Raster): Promise<Raster> {
  const { width, height } = grey;
  const small = await asRaster(
    asSharp(grey).resize(Math.ceil(width / 4), Math.ceil(height / 4), { fit: "fill" }),
  );
  const closed = spread(spread(small, Math.max), Math.min);
  return asRaster(asSharp(closed).resize(width, height, { fit: "fill", kernel: "linear" }));
}

/** Each pixel takes the extreme of the square around it: along the rows, and then along the columns. */
function spread(raster: Raster, pick: (one: number, other: number) => number): Raster {
  const reach = 4;
  const along = (data: Uint8Array, step: number): Uint8Array =>
    data.map((value, at) => {
      let extreme = value;
      for (let by = -reach; by <= reach; by++) extreme = pick(extreme, data[at + by * step] ?? value);
      return extreme;
    });
  return { ...raster, data: along(along(raster.data, 1), raster.width) };
}

/** The value that best parts the pixels into two groups (Otsu's method). */
function otsuThreshold(data: Uint8Array): number {
  const counts = new Float64Array(256);
  for (const value of data) counts[value] = (counts[value] ?? 0) + 1;
  const whole = counts.reduce((total, count, value) => total + count * value, 0);
  let [below, weight, best, threshold] = [0, 0, 0, 0];
  for (const [value, count] of counts.entries()) {
    below += count;
    weight += count * value;
    const above = data.length - below;
    const apart = below * above * (weight / below - (whole - weight) / above) ** 2;
    if (apart > best) [best, threshold] = [apart, value];
  }
  return threshold;
}
