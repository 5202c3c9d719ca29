import { readdirSync } from "node:fs";
import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { renderPaper } from "../../documents/render-paper";
import { samplePaper } from "../../documents/sample-papers";
import { readToJson } from "../to-json";
import { examineDocument } from ".";
import { openImage } from "./image";
import { asPhoto, asScan, asTextPdf, sampleDocument, sampleKinds } from "./samples";
import { pdfOf } from "./samples/print";

const read = async (bytes) => (await examineDocument(bytes)).reading;
const taxesOf = ({ rates }) => rates.map(({ tax }) => tax).filter(Boolean);

function expectTruth(reading, { truth: { merchant, taxes, ...values } }) {
  expect(reading).toMatchObject(values);
  expect(reading.seller.name).toContain(merchant);
  expect(taxesOf(reading)).toEqual(taxes);
  expect(reading.unsure.filter((field) => field !== "merchant" && field !== "reference")).toEqual([]);
}

describe("a PDF with text", () => {
  test.each(sampleKinds)("of a %s gives its values, whatever they are", async (kind) => {
    for (let seed = 1; seed <= 12; seed++) {
      const document = sampleDocument(kind, seed);
      expectTruth(await read(asTextPdf(document)), document);
    }
  });

  test.each(["de", "en"])("of Prokura's own, in %s, gives all that paying it takes", async (language) => {
    const paper = samplePaper({ language, cashDiscountDays: 7, cashDiscountPercent: 2 });
    expect(await read(await renderPaper(paper))).toMatchObject({
      readBy: "text",
      typeCode: "380",
      number: "RE-2027-0042",
      issuedOn: "2027-01-02",
      dueOn: "2027-01-16",
      gross: 2856_00,
      rates: [{ rate: 19, net: 2400_00, tax: 456_00 }],
      seller: { name: "Nordlicht Software GmbH", vatId: "DE136695976", postcode: "01099" },
      payment: { iban: "DE02120300000000202051", cashDiscounts: [{ days: 7, percent: 2 }] },
      unsure: [],
    });
  });
});

describe("OCR", () => {
  test("reads a scanned invoice, and leaves nothing in the working directory", async () => {
    const document = sampleDocument("trade", 1);
    const reading = await read(await asScan(document));
    expect(reading).toMatchObject({
      readBy: "ocr",
      gross: document.truth.gross,
      issuedOn: document.truth.issuedOn,
    });
    expect(readdirSync(".").filter((name) => name.includes("traineddata"))).toEqual([]);
  });

  test("reads a slip that lies askew in a shadow, whichever way up", async () => {
    const document = sampleDocument("shop", 2);
    const photo = await asPhoto(document, 2);
    for (const bytes of [photo, await sharp(photo).rotate(180).webp().toBuffer()])
      expect(await read(bytes)).toMatchObject({
        gross: document.truth.gross,
        issuedOn: document.truth.issuedOn,
      });
  });

  test("makes nothing up from a picture without text, and keeps it for a model", async () => {
    const bytes = await blank(600).png().toBuffer();
    const { reading, jpegs } = await examineDocument(bytes);
    expect([reading.gross, reading.issuedOn, reading.seller.name]).toEqual([undefined, undefined, undefined]);
    expect(reading.unsure).toEqual(expect.arrayContaining(["merchant", "issuedOn", "gross", "rates"]));
    expect(jpegs).toHaveLength(1);
    await expect(readToJson(bytes)).rejects.toMatchObject({ problems: [{ code: "nothingLegible" }] });
  });
});

test("a HEIC file opens as a picture", async () => {
  // A light grey square of 64 pixels a side.
  const heic =
    "AAAAHGZ0eXBoZWljAAAAAG1pZjFoZWljbWlhZgAAAUFtZXRhAAAAAAAAACFoZGxyAAAAAAAAAABwaWN0AAAAAAAAAAAAAAAAAAAAACJpbG9jAAAAAERAAAEAAQAAAAABZQABAAAAAAAAABAAAAAjaWluZgAAAAAAAQAAABVpbmZlAgAAAAABAABodmMxAAAAAA5waXRtAAAAAAABAAAAwWlwcnAAAACjaXBjbwAAAHdodmNDAQNwAAAAAAAAAAAAHvAA/P34+AAADwNgAAEAGEABDAH//wNwAAADAJAAAAMAAAMAHroCQGEAAQArQgEBA3AAAAMAkAAAAwAAAwAeoCCBBZbpOSkubgIaDAgAAAMAyAAAAwAIQGIAAQAGRAHAcYESAAAAFGlzcGUAAAAAAAAAQAAAAEAAAAAQcGl4aQAAAAADCAgIAAAAFmlwbWEAAAAAAAAAAQABA4ECAwAAABhtZGF0AAAADCgBrBBgqCyzF844wA==";
  const [open] = await openImage(Buffer.from(heic, "base64"));
  const { data, info } = await open().raw().toBuffer({ resolveWithObject: true });
  expect([info.width, info.height, Math.round(data[0] / 20)]).toEqual([64, 64, 10]);
});

const blank = (side) => sharp({ create: { width: side, height: side, channels: 3, background: "#eeeeee" } });
const pages = (count, trailer) =>
  pdfOf(
    [
      "<< /Type /Catalog /Pages 2 0 R >>",
      `<< /Type /Pages /Count ${count} /Kids [${Array.from({ length: count }, (_, n) => `${n + 3} 0 R`).join(" ")}] >>`,
      ...Array(count).fill("<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] >>"),
    ],
    trailer,
  );
const key = `<${"ab".repeat(32)}>`;

/** A JPEG whose header claims 20,000 pixels a side. */
async function huge() {
  const jpeg = await blank(8).jpeg().toBuffer();
  jpeg.writeUInt32BE(20_000 * 0x10001, jpeg.indexOf(Buffer.from([0xff, 0xc0])) + 5);
  return jpeg;
}

test.each([
  [
    "encryptedPdf",
    () =>
      pages(1, `/ID [${key} ${key}] /Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O ${key} /U ${key} >>`),
  ],
  ["brokenPdf", () => pages(1).subarray(0, 60)],
  ["tooManyPages", () => pages(201)],
  ["tooManyPixels", huge],
  ["brokenImage", async () => (await blank(600).jpeg().toBuffer()).subarray(0, 900)],
  ["unknownDocument", () => Buffer.from(`BM${"\0".repeat(100)}`)],
  ["notAnEInvoice", () => Buffer.from("<!doctype html><html><br></html>")],
])("a file is refused as %s", async (code, bytes) => {
  await expect(read(await bytes())).rejects.toMatchObject({ problems: [{ code }] });
});
