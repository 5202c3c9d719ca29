import { inflateSync } from "node:zlib";
import sharp from "sharp";
import { extractText, extractTextItems } from "unpdf";
import { encode } from "uqr";
import { expect, it } from "vitest";
import { fitLogo, type PdfBlock, type PdfLetter, renderLetter } from ".";

const letter = (changes: Partial<PdfLetter> = {}) =>
  renderLetter({
    title: "Rechnung 42",
    language: "de",
    createdAt: new Date("2027-01-02"),
    name: "Nordlicht",
    sender: "Absender GmbH · Weg 1 · 01099 Dresden",
    recipient: ["Acme GmbH", "Hafenweg 7", "20457 Hamburg"],
    facts: [{ label: "Datum", value: "02.01.2027" }],
    footer: [["Sitz: Dresden"], ["IBAN"]],
    blocks: [],
    ...changes,
  });
const items = (count: number, description = "Beratung"): PdfBlock[] => [
  {
    kind: "table",
    columns: [
      { title: "Beschreibung", width: 1 },
      { title: "Betrag", width: "fit", align: "right" },
    ],
    rows: Array.from({ length: count }, (_, n) => [`${description} ${n + 1}.`, "999.999.999,99 USD"]),
  },
  {
    kind: "sums",
    rows: [
      { label: "Netto", value: "1,00 €" },
      { label: "Gesamt", value: "1,19 €", isTotal: true },
    ],
  },
];
const mm = (points: number) => (points * 25.4) / 72;

it.each([
  ["a short address", "Acme"],
  ["a name of 200 characters", "Acme Verwaltung ".repeat(13).slice(0, 200)],
])("sets %s in the window of a DIN 5008 envelope", async (_, name) => {
  const bytes = await letter({ recipient: [name, "Acme-Weg 7", "20457 Acmestadt", "ACMELAND"] });
  const address = (await extractTextItems(bytes)).items[0].filter(({ str }) => /acme|verwaltung/i.test(str));
  expect(address.length).toBeGreaterThanOrEqual(4);
  for (const { x, y, width } of address) {
    expect([mm(x) >= 25, mm(x + width) <= 105.5, 297 - mm(y) > 62.7, 297 - mm(y) < 90]).not.toContain(false);
  }
});

it("repeats title, mark, table head and footer on every page, and never leaves the sums alone", async () => {
  for (let count = 16; count < 56; count += 3) {
    const { text: pages } = await extractText(await letter({ mark: "Entwurf", blocks: items(count) }));
    for (const [index, page] of pages.entries()) {
      for (const part of ["Rechnung 42", "Entwurf", "Beschreibung Betrag", "Sitz: Dresden"])
        expect(page).toContain(part);
      expect(page.includes(`Seite ${index + 1} von ${pages.length}`)).toBe(pages.length > 1);
    }
    expect(pages.at(-1)).toMatch(new RegExp(`Beratung ${count}\\..*Netto.*Gesamt`, "s"));
  }
});

it("breaks a long word beside a figure, and never the figure", async () => {
  const [page] = (await extractTextItems(await letter({ blocks: items(1, "Q".repeat(900)) }))).items;
  const figure = page.find(({ str }) => str === "999.999.999,99 USD");
  const word = page.filter(({ str }) => str.includes("Q"));
  expect(word.map(({ str }) => str).join("")).toContain("Q".repeat(900));
  expect(Math.max(...word.map(({ x, width }) => x + width))).toBeLessThan(figure.x);
});

it("prints a logo in place of the name", async () => {
  const upload = sharp({ create: { width: 90, height: 30, channels: 3, background: "#1f6f5c" } }).png();
  const bytes = await letter({ logo: (await fitLogo(await upload.toBuffer())).bytes });
  expect(Buffer.from(bytes).toString("latin1")).toMatch(/\/Subtype \/Image[^>]+\/Width 90\n\/Height 30/);
  expect((await extractText(bytes)).text[0]).not.toContain("Nordlicht");
});

it("draws a QR code module for module, at level M", async () => {
  const content = "BCD\n002\n1\nSCT\n\nMüller\nDE02120300000000202051\nEUR1.19";
  const file = Buffer.from(await letter({ blocks: [{ kind: "qrCode", text: "", content, caption: "" }] }));
  const streams = [...file.toString("latin1").matchAll(/FlateDecode\n>>\nstream\n(.*?)\nendstream/gs)];
  const drawing = streams.map(([, stream]) => inflateSync(Buffer.from(stream, "latin1"))).join();
  const squares = [...drawing.matchAll(/^(\S+) (\S+) (\S+) \3 re$/gm)].map((found) =>
    found.slice(1).map(Number),
  );
  const [[left, top]] = squares;
  const { data } = encode(content, { ecc: "M", border: 0 });
  const drawn = data.map((row) => row.map(() => false));
  for (const [x, y, side] of squares)
    drawn[Math.round((y - top) / side)][Math.round((x - left) / side)] = true;
  expect(drawn).toEqual(data);
  // ISO 18004: the level's two bits stand here, masked with 10, and M is 00.
  expect(drawn[8].slice(0, 2)).toEqual([true, false]);
});
