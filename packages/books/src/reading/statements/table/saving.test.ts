import { sum } from "@prokura/core/pure";
import fc from "fast-check";
import { zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { read, refusalOf, type SheetCell, workbookOf } from "../fixtures";
import { statementLimits } from "../limits";

const words = fc.constantFrom(
  ...`Müller Straße & Söhne 5€ RE-17 a;b 1,5 "Zitat" 27" O'Neil é x|y Summe`.split(" "),
);
const text = fc.array(words, { minLength: 1, maxLength: 4 }).map((some) => some.join(" "));
const payment = fc.record({
  date: fc
    .integer({ min: 0, max: 700 })
    .map((day) => new Date(Date.UTC(2025, 0, 1 + day)).toISOString().slice(0, 10)),
  party: text,
  memo: text,
  amountCents: fc.oneof(fc.integer({ min: -99_999_999, max: 99_999_999 }), fc.constantFrom(119_000, -500, 0)),
});
/** Every table has a row that settles the order of day and month, and the decimal mark. */
const telling = { date: "2026-12-21", party: "Netz GmbH", memo: "Internet", amountCents: -6234 };
const payments = fc.array(payment, { maxLength: 8 }).map((some) => [...some, telling]);

const inLocale = (locale: string, options: Intl.DateTimeFormatOptions) => (day: string) =>
  new Date(day).toLocaleDateString(locale, { timeZone: "UTC", ...options });
const dates = fc.constantFrom<(day: string) => string>(
  (day) => day,
  (day) => `${day}T09:30:00+01:00`,
  (day) => day.replaceAll("-", ""),
  (day) => `${inLocale("de", { dateStyle: "medium" })(day)} 00:00`,
  inLocale("de", {}),
  inLocale("de", { dateStyle: "short" }),
  inLocale("de", { dateStyle: "full" }),
  inLocale("en-GB", {}),
  inLocale("en-US", {}),
  inLocale("en-US", { dateStyle: "medium" }),
);

const figure =
  (locale: string, options: Intl.NumberFormatOptions = {}) =>
  (cents: number) =>
    (cents / 100).toLocaleString(locale, options);
const euros = { style: "currency", currency: "EUR" } as const;
const amounts = fc.constantFrom<(cents: number) => string>(
  figure("de"),
  figure("de", { minimumFractionDigits: 2, useGrouping: false, signDisplay: "always" }),
  figure("de", euros),
  figure("de-CH"),
  figure("sv"),
  figure("en"),
  figure("en", { ...euros, currencySign: "accounting" }),
  (cents) => `${figure("de")(Math.abs(cents))}${cents < 0 ? "-" : ""}`,
  (cents) => `${figure("de")(Math.abs(cents))} ${cents < 0 ? "S" : "H"}`,
);

const encodings = fc.constantFrom<(file: string) => Buffer>(
  (file) => Buffer.from(file),
  (file) => Buffer.from(`\ufeff${file}`),
  (file) => Buffer.from(file.normalize("NFD")),
  (file) => Buffer.from(`\ufeff${file}`, "utf16le"),
  (file) => Buffer.from(file.replaceAll("€", "\x80").replaceAll("’", "\x92").replaceAll("−", "-"), "latin1"),
);

const frame = fc.record({
  titles: fc.subarray([
    ["Umsätze"],
    [],
    ["Zeitraum", "01.01.2025", "31.12.2026"],
    ["Kontostand", "1.000,00"],
  ]),
  order: fc.shuffledSubarray([0, 1, 2, 3], { minLength: 4 }),
  hasGaps: fc.boolean(),
  footer: fc.constantFrom("", "Summe", "Gesamt:", "unlabelled", "remark"),
});
type ValueOf<Arbitrary> = Arbitrary extends fc.Arbitrary<infer Value> ? Value : never;

function rowsOf(
  listed: (typeof telling)[],
  { titles, order, hasGaps, footer }: ValueOf<typeof frame>,
  date: (day: string) => SheetCell,
  amount: (cents: number) => SheetCell,
): SheetCell[][] {
  const ordered = (...cells: SheetCell[]) => order.map((index) => cells[index] ?? "");
  const total = amount(sum(listed.map(({ amountCents }) => amountCents)));
  const last =
    footer === "remark"
      ? ["Alle Angaben ohne Gewähr"]
      : ordered(footer.replace("unlabelled", ""), "", "", total);
  return [
    ...titles,
    ordered("Buchungstag", "Empfänger", "Verwendungszweck", "Betrag"),
    ...listed.flatMap((one) => [
      ordered(date(one.date), one.party, one.memo, amount(one.amountCents)),
      ...(hasGaps ? [[]] : []),
    ]),
    ...(footer ? [last] : []),
  ];
}

const asRead = (listed: (typeof telling)[]) =>
  listed.map((one) => ({ ...one, currency: "EUR", pending: false }));

describe("however a table was saved", () => {
  it("a CSV file gives the same payments", async () => {
    const dialect = fc.record({
      separator: fc.constantFrom(";", ",", "\t", "|"),
      lineEnd: fc.constantFrom("\n", "\r\n", "\r"),
      quotesAll: fc.boolean(),
      isEnded: fc.boolean(),
    });
    const property = fc.asyncProperty(
      payments,
      frame,
      dates,
      amounts,
      dialect,
      encodings,
      async (listed, around, date, amount, { separator, lineEnd, quotesAll, isEnded }, encode) => {
        const quoted = (cell: string) =>
          quotesAll || cell.includes(separator) || cell.includes('"')
            ? `"${cell.replaceAll('"', '""')}"`
            : cell;
        const lines = rowsOf(listed, around, date, amount).map((cells) =>
          cells.map(String).map(quoted).join(separator),
        );
        const { entries } = await read(encode(lines.join(lineEnd) + (isEnded ? lineEnd : "")));
        expect(entries).toEqual(asRead(listed));
      },
    );
    await fc.assert(property, { seed: 7, numRuns: 400 });
  });

  it("a workbook gives the same payments, from typed cells or from text", async () => {
    const typedDates = fc.oneof(
      fc.constant((day: string): SheetCell => new Date(day)),
      dates,
    );
    const typedAmounts = fc.oneof(
      fc.constant((cents: number): SheetCell => cents / 100),
      amounts,
    );
    const property = fc.asyncProperty(
      payments,
      frame,
      typedDates,
      typedAmounts,
      async (listed, ...saving) => {
        const { entries } = await read(workbookOf([["Hinweise"]], rowsOf(listed, ...saving)));
        expect(entries).toEqual(asRead(listed));
      },
    );
    await fc.assert(property, { seed: 7, numRuns: 50 });
  });

  it("control characters are left out of its texts", async () => {
    const { entries } = await read("Datum;Name;Betrag\n21.12.2026;Netz\0 GmbH\x07;-1,00\n\x1a");
    expect(entries).toMatchObject([{ party: "Netz GmbH" }]);
  });

  it("a long file keeps every letter and line break, wherever it is cut into pieces", async () => {
    const row = '21.12.2026;"Müller\r\nSöhne";-1,00\r\n';
    for (let length = 32_700; length < 32_750; length++) {
      const { entries } = await read(`Datum;Name;Betrag\r\n${" ".repeat(length)}${row}${row}`);
      expect(entries.map(({ party }) => party)).toEqual(["Müller Söhne", "Müller Söhne"]);
    }
  });
});

describe("a file that cannot be read", () => {
  const top = "Datum;Name;Betrag;Währung\n21.12.2026;A;-1,00;EUR\n";
  const sheet = [
    ["Datum", "Name", "Betrag"],
    ["21.12.2026", "A", -1],
  ];
  const compound = (stream: string) =>
    Buffer.concat([Buffer.from("d0cf11e0a1b11ae1", "hex"), Buffer.from(stream, "utf16le")]);

  it.each<[string, string | Uint8Array, RegExp]>([
    ["empty", " \n", /file is empty/],
    ["a PDF", "%PDF-1.7\n", /in a PDF cannot be read/],
    ["a web page", "<html><body>Anmelden</body></html>", /no camt statement/],
    ["another list", "Name;Ort\nA;Dresden\n", /no table with dates and amounts/],
    ["a header alone", "Datum;Name;Betrag\n", /no transactions below the header/],
    ["a bad date", `${top}32.13.2026;B;-2,00;EUR\n`, /^Line 3: "32.13.2026" is no readable date/],
    ["no date", `${top};B;-2,00;EUR\n`, /^Line 3: The date is missing/],
    ["a bad amount", `${top}22.12.2026;B;zwei;EUR\n`, /^Line 3: "zwei" is no readable amount/],
    ["a slipped cell", `${top}22.12.2026;B;7;-2,00;EUR\n`, /^Line 3: The cells do not fit/],
    ["an open quotation", `${top}22.12.2026;"B;-2,00;EUR\n`, /^Line 3: The line has no end/],
    ["cut off", `${top}22.12.2026;B;-2`, /breaks off in line 3/],
    ["a workbook with a password", compound("EncryptedPackage"), /protected by a password/],
    ["an old workbook", compound("Workbook"), /old format \(.xls\)/],
    [
      "an OpenDocument sheet",
      zipSync({ mimetype: Buffer.from("application/vnd.oasis.opendocument.spreadsheet") }, { level: 0 }),
      /OpenDocument/,
    ],
    ["half a workbook", workbookOf(sheet).subarray(0, 400), /damaged or incomplete/],
    [
      "a stray cell in a sheet's last corner",
      zipSync({
        "xl/workbook.xml": Buffer.from('<c r="B1"><v>1</v></c><c s="1" r="XFD1048576"><v>1</v></c>'),
      }),
      /column XFD and row 1048576/,
    ],
    ["two sheets of payments", workbookOf(sheet, sheet), /several sheets/],
    ["too large", new Uint8Array(statementLimits.megabytes * 1024 * 1024 + 1), /larger than 100 MB/],
    [
      "too long",
      top + "2.1.26;;1;\n".repeat(statementLimits.entries + 200),
      /more than 500,000 transactions/,
    ],
  ])("is refused with its cause: %s", async (_, file, cause) => {
    expect(await refusalOf(file)).toMatch(cause);
  });

  it("names several bad lines at once, but not without end", async () => {
    const refusal = await refusalOf(top + "22.12.2026;B;zwei;EUR\n".repeat(100));
    expect(refusal.split("\n")).toHaveLength(statementLimits.faults);
  });
});
