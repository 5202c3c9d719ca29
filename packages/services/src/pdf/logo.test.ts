import { randomBytes } from "node:crypto";
import sharp from "sharp";
import { expect, it } from "vitest";
import { fitLogo } from ".";

const blot = (width = 200, height = 100, background = "#1f6f5c") =>
  sharp({ create: { width, height, channels: 4, background } });
const noise = () => sharp(randomBytes(200 * 200 * 3), { raw: { width: 200, height: 200, channels: 3 } });
const half = (bytes) => bytes.subarray(0, bytes.length / 2);
const fitted = async (image) => sharp((await fitLogo(await image.toBuffer())).bytes);

it.each([
  ["a transparent PNG", blot().png()],
  ["an interlaced PNG with a palette", blot().png({ palette: true, progressive: true })],
  ["a PNG in 16-bit grey", blot().toColourspace("grey16").png()],
  ["a JPEG in CMYK", blot().flatten().toColourspace("cmyk").jpeg()],
  [
    "a progressive JPEG with a profile and Exif",
    blot()
      .withIccProfile("p3")
      .withExif({ IFD0: { Artist: "Mara" } })
      .jpeg({ progressive: true }),
  ],
])("redraws %s in plain 8-bit sRGB", async (_, image) => {
  const metadata = await (await fitted(image)).metadata();
  expect(metadata).toMatchObject({
    width: 200,
    space: "srgb",
    channels: 3,
    depth: "uchar",
    hasProfile: false,
    isProgressive: false,
  });
  expect(metadata.exif).toBeUndefined();
});

it("turns a photo upright, scales it down, and lays what is transparent on white", async () => {
  const photo = await fitted(blot(3000, 1000).withMetadata({ orientation: 6 }).jpeg());
  expect(await photo.metadata()).toMatchObject({ width: 110, height: 330 });
  const clear = await fitted(blot(1, 1, "#00000000").png());
  expect([...(await clear.raw().toBuffer())]).toEqual([255, 255, 255]);
});

it("takes a logo that is a mere line", async () => {
  expect(await (await fitted(blot(5000, 1).png())).metadata()).toMatchObject({ width: 900, height: 1 });
});

it.each([
  ["nothing", async () => new Uint8Array(), "notAnImage"],
  [
    "an SVG",
    async () => Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'),
    "notAnImage",
  ],
  ["a WebP", () => blot().webp().toBuffer(), "notAnImage"],
  ["half a PNG", async () => half(await noise().png().toBuffer()), "damagedImage"],
  ["half a JPEG", async () => half(await noise().jpeg().toBuffer()), "damagedImage"],
  ["a signature alone", async () => Buffer.from("89504e470d0a1a0a", "hex"), "damagedImage"],
  ["over 25 megapixels", () => blot(5001, 5000).png({ compressionLevel: 1 }).toBuffer(), "tooManyPixels"],
  ["over 5 MB", async () => new Uint8Array(5 * 2 ** 20 + 1), "tooLarge"],
])("refuses %s", async (_, make, code) => {
  await expect(fitLogo(await make())).rejects.toMatchObject({ problems: [{ code }] });
});
