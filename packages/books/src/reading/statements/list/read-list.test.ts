import { sum } from "@prokura/core/pure";
import fc from "fast-check";
import { expect, test } from "vitest";
import { divided, undivided } from "../../../categories";
import { read, workbookOf } from "../fixtures";
import { taxedAs } from "./stated-vat";

/** As a list, with every word mapped. */
async function listed(file, more = {}) {
  const { layout } = await read(file, { mapping: { columns: [], list: {} } });
  const categories = Object.fromEntries(layout.words.map(({ key }) => [key, "office"]));
  const all = await read(file, { mapping: { columns: [], list: { categories }, ...more } });
  const rows = all.entries.map(({ date, amountCents, listed }) =>
    [date, amountCents, ...(listed.pieces ?? []).flatMap(({ vat, tax }) => [vat, tax]), listed.businessShare]
      .filter((one) => one !== undefined)
      .join(" "),
  );
  return { ...all, rows };
}

test.each([
  "Datum;Händler;Kategorie;Brutto;MwSt\n13.03.26;Quendel;Büro;1.190,00 €;190,00",
  'Date,Vendor,Category,Net,VAT rate\n03/13/2026,Quendel,Office,"1,000.00",19%',
  "Belegdatum\tFirma\tNetto\tUSt\n2026-03-13\tQuendel\t1000\t0,19",
  "Ausgaben 2026\nTag;Was;Netto;Brutto\nMärz\n13.3.;Papier;1000,00;1190,00\nMärz;;1000,00;1190,00",
  "Rechnungsdatum;Bezahlt am;Ausgabe;Betrag;VSt 7%;VSt 19%\n01.03.2026;13. März 2026;Papier;-1190,00;;-190,00",
  "Datum;Text;Einnahme;Ausgabe;USt %\n13.03.2026;Papier;;1190;19\n14.03.2026;Honorar;500;;19\n31.03.2026;Summe März;500;1190;",
])("%j is one expense with its VAT", async (file) => {
  expect((await listed(file)).rows).toEqual(["2026-03-13 -119000 vat19 19000"]);
});

test("beside a share, the tax may be the whole or the share's", async () => {
  const file =
    "Datum;Text;Brutto;Vorsteuer;Anteil\n13.03.2026;Handy;59,50;9,50;60\n14.03.2026;Handy;59,50;5,70;60";
  expect((await listed(file)).rows).toEqual([
    "2026-03-13 -5950 vat19 950 60",
    "2026-03-14 -5950 vat19 950 60",
  ]);
});

test("a workbook's sheets are read together, and its income is not", async () => {
  const head = ["Datum", "Lieferant", "Kategorie", "Brutto", "USt", "Privatanteil"];
  const { rows, warnings } = await listed(
    workbookOf(
      [
        ["Januar"],
        [],
        head,
        [new Date("2026-01-05"), "Total", "Tanken", 59.5, 9.5, 0.25],
        ["Summe", "", "", 59.5],
      ],
      [head, [new Date("2026-02-06"), "Hotel Adler", "Reise", 120, 12.5]],
      [
        ["Datum", "Kunde", "Brutto"],
        [new Date("2026-02-07"), "Ida Sommer", 900],
      ],
    ),
  );
  expect(rows).toEqual(["2026-01-05 -5950 vat19 950 75", "2026-02-06 -12000 vat19 788 vat7 462"]);
  expect(warnings.map(({ en }) => en)).toEqual([
    expect.stringContaining("Blatt 3"),
    expect.stringContaining("line 2 (Blatt 2)"),
  ]);
});

test.each([
  ["Datum;Empfänger;Kategorie;Betrag\n13.03.2026;Quendel;Büro;12,00", "categoriesNeeded"],
  ["Datum;Empfänger;Beschreibung;Betrag\n13.03.2026;Quendel;Papier;12,00", "signAmbiguous"],
  ["Datum;Empfänger;Kategorie;Netto\n13.03.2026;Quendel;Büro;12,00", "amountColumnMissing"],
  ["Date,Vendor,Category,Amount\n03/04/2026,Quendel,Office,12.00", "dateOrderAmbiguous"],
])("%j is never read as income, and asks", async (file, code) => {
  const { entries, layout } = await read(file);
  expect([entries, layout.questions[0].code]).toEqual([[], code]);
});

test.each([
  [";Quendel;Büro;11,90;10,00;1,90", "Line 2: The date is missing"],
  ["13.03.2026;Quendel;Büro;11,90;10,00;5,00", "Gross, net and VAT do not fit"],
  ["13.03.2026;Quendel;Büro;12 USD;;", '"12 USD" is no readable amount in euros'],
  ["13.03.2026;Quendel, Nord;Büro;x;11,90;10,00;1,90", "The cells do not fit the columns"],
])("%s is refused", async (row, cause) => {
  const refused = await listed(`Datum;Empfänger;Kategorie;Brutto;Netto;USt\n${row}`).catch(
    ({ problems }) => problems,
  );
  expect(refused[0].message.en).toContain(cause);
});

test("no cent of an amount or its stated tax is lost, whatever the share", () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 100, max: 9_999_999 }),
      fc.nat(159),
      fc.integer({ min: 10, max: 99 }),
      (gross, permille, businessShare) => {
        const tax = Math.floor((gross * permille) / 1000);
        const { pieces } = taxedAs({ gross, tax });
        expect(pieces.every(({ amount, tax = 0 }) => amount > 0 && tax >= 0)).toBe(true);
        const whole = pieces.map((piece) => ({ ...piece, category: "phone" as const, businessShare }));
        const parts = undivided(divided(whole));
        expect([
          sum(divided(whole).map(({ amount }) => amount)),
          sum(parts.map((part) => part.tax ?? 0)),
        ]).toEqual([gross, tax]);
      },
    ),
    { seed: 10, numRuns: 500 },
  );
});
