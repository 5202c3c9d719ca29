// The businesses are invented.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { amountsIn } from "./amounts";
import { readText } from "./read-text";

const read = (...lines) => readText(lines.join("\n"));
const recognised = (...lines) => readText(lines.join("\n"), () => true);

test.each([
  ["1.234,56 €", [1234_56]],
  ["$1,234.56", [1234_56]],
  ["CHF 1'234.50", [1234_50]],
  ["-€5.00  0,25-  12,--", [-5_00, -25, 12_00]],
  ["1.200 €  $49", [1200_00, 49_00]],
  ["12.03.2026 14:05  19,00 %  0,410 kg  42,17 l", []],
])("%s has the amounts %j", (line, cents) => {
  expect(amountsIn(line).map((amount) => amount.cents)).toEqual(cents);
});

describe("the date", () => {
  test.each(["04.03.2026", "4.3.26", "2026-03-04", "4. März 2026", "March 4th, 2026", "04-Mar-2026"])(
    "may be %s",
    (written) => {
      const { issuedOn, unsure } = read("Due date: 01.04.2026", `Invoice date: ${written}`);
      expect([issuedOn, unsure.includes("issuedOn")]).toEqual(["2026-03-04", false]);
    },
  );

  test("is unsure with slashes, until another day shows their order", () => {
    expect(read("Date: 03/04/2026", "Total $5.00")).toMatchObject({
      issuedOn: "2026-03-04",
      unsure: expect.arrayContaining(["issuedOn"]),
    });
    const settled = read("Date: 03/04/2026", "Due: 17/04/2026", "Total $5.00");
    expect([settled.issuedOn, settled.unsure.includes("issuedOn")]).toEqual(["2026-04-03", false]);
  });

  test("may have a label that runs over two lines", () => {
    expect(
      read("Rechnungsdatum", "/Lieferdatum    12 März 2026", "Bestelldatum    11 März 2026").issuedOn,
    ).toBe("2026-03-12");
  });

  test("is unsure in the far future, and where OCR hesitated", () => {
    expect(read("Datum: 04.03.2086").unsure).toContain("issuedOn");
    expect(readText("Datum: 04.03.2026", () => false).unsure).toContain("issuedOn");
  });
});

describe("the total", () => {
  test("is not what is left after a prepayment", () => {
    expect(
      read(
        "Netto  1.000,00 €",
        "USt. 19 %  190,00 €",
        "Gesamtbetrag  1.190,00 €",
        "Anzahlung  -500,00 €",
        "Noch zu zahlen  690,00 €",
      ),
    ).toMatchObject({ gross: 1190_00, prepaid: 500_00, due: 690_00 });
  });

  test("is not due where the receipt says that it is paid", () => {
    expect(read("Total  $20.00", "Amount paid  $20.00")).toMatchObject({
      gross: 20_00,
      currency: "USD",
      due: 0,
    });
  });

  test("is without the tip that a sum includes", () => {
    expect(read("Speisen  47,60", "Trinkgeld  4,40", "Gesamt  52,00", "MwSt 19%  40,00  7,60")).toMatchObject(
      { gross: 47_60, tip: 4_40 },
    );
  });

  test("follows the arithmetic where OCR misread the sum, and is unsure", () => {
    const { gross, unsure } = recognised(
      "SUMME  75,95",
      "Bar  20,00",
      "Rückgeld  4,05",
      "19%  13,40  2,55  15,95",
    );
    expect([gross, unsure.includes("gross")]).toEqual([15_95, true]);
  });

  test.each([
    ["OCR has one witness", recognised("SUMME  15,95")],
    [
      "two receipts share a file",
      read(
        "Summe  11,90",
        "Bar  11,90",
        "MwSt 19%  10,00  1,90",
        "Summe  23,80",
        "Bar  23,80",
        "MwSt 19%  20,00  3,80",
      ),
    ],
    ["it is that of a reminder", read("Zahlungserinnerung", "Rechnung Nr. 17", "Gesamtbetrag  119,00 €")],
  ])("is unsure where %s", (_, { unsure }) => {
    expect(unsure).toContain("gross");
  });

  test("of a credit note keeps its sign", () => {
    expect(
      read(
        "Gutschrift Nr. G-7",
        "zu Rechnung Nr. 17",
        "Netto  -100,00 €",
        "USt. 19 %  -19,00 €",
        "Gesamt  -119,00 €",
      ),
    ).toMatchObject({
      typeCode: "381",
      number: "G-7",
      gross: -119_00,
      rates: [{ rate: 19, net: -100_00, tax: -19_00 }],
    });
  });
});

describe("VAT", () => {
  test.each([
    ["Gemäß § 19 UStG wird keine Umsatzsteuer berechnet.", "E"],
    ["Steuerschuldnerschaft des Leistungsempfängers", "AE"],
  ])("is none by %s", (wording, code) => {
    expect(read("Rechnungsbetrag  500,00 €", wording).rates).toEqual([
      { rate: 0, net: 500_00, tax: 0, code },
    ]);
  });

  test("is negative at a rate where returned bottles outweigh the goods", () => {
    expect(
      recognised(
        "TIP Käse  10,70",
        "Leergut  2,38-",
        "SUMME  8,32",
        "19%  0,38-  2,00-  2,38-",
        "7%  0,70  10,00  10,70",
      ),
    ).toMatchObject({ gross: 8_32, tip: undefined, rates: [{ tax: -38 }, { tax: 70 }] });
  });

  test("leaves out a city tax", () => {
    expect(
      read("Zimmer  107,00", "City Tax  5,00", "Gesamt  112,00 €", "MwSt 7%  100,00  7,00").rates,
    ).toEqual([
      { rate: 7, net: 100_00, tax: 7_00 },
      { rate: 0, net: 5_00, tax: 0 },
    ]);
  });

  test("is not the tax on an insurance premium", () => {
    expect(
      read("Beitrag  100,00 €", "Versicherungsteuer 19 %  19,00 €", "Gesamtbetrag  119,00 €"),
    ).toMatchObject({ gross: 119_00, rates: [] });
  });

  test.each(["USt. 19 %  25,00 €", "Preise inkl. 19 % MwSt."])(
    "is not worked out where it reads %s",
    (line) => {
      expect(read(line, "Gesamtbetrag  119,00 €")).toMatchObject({
        rates: [],
        unsure: expect.arrayContaining(["rates"]),
      });
    },
  );
});

describe("paying", () => {
  test("an IBAN with wrong check digits is left out and marked", () => {
    const { payment, unsure } = read("IBAN DE02 1203 0000 0000 2020 57");
    expect([payment.iban, unsure.includes("iban")]).toEqual([undefined, true]);
  });

  test("the IBAN of a direct debit is not the vendor's", () => {
    expect(read("Der Betrag wird von Ihrem Konto DE02120300000000202051 abgebucht.").payment).toEqual({
      means: "directDebit",
    });
  });

  test("a cash discount's day is not the due date", () => {
    expect(
      read(
        "Rechnungsdatum: 02.03.2026",
        "Zahlbar bis 12.03.2026 mit 3 % Skonto,",
        "ohne Abzug bis 01.04.2026.",
      ),
    ).toMatchObject({ dueOn: "2026-04-01", payment: { cashDiscounts: [{ days: 10, percent: 3 }] } });
  });
});

test("the vendor is not the company that is billed, nor has its VAT ID", () => {
  const { seller } = read(
    "Quillstack, Inc.                     Bill to",
    "548 Harbor Street                    Elbwabe Software GmbH",
    "San Francisco, California 94104      Hafenweg 7",
    "United States                        20457 Hamburg",
    "help@quillstack.test                 DE VAT DE136695976",
  );
  expect(seller).toEqual({ name: "Quillstack, Inc.", street: "548 Harbor Street", country: "US" });
});

test("a German postcode after DE is not one of Delaware", () => {
  const { seller } = read("Muster GmbH", "Lindenallee 14", "DE 04109 Leipzig", "USt-IdNr. DE136695976");
  expect(seller).toEqual({
    name: "Muster GmbH",
    street: "Lindenallee 14",
    postcode: "04109",
    city: "Leipzig",
    vatId: "DE136695976",
  });
});

test("whatever the text, rates add up to the total, and a missing value is marked", () => {
  const amount = fc.integer({ min: 0, max: 3000 }).map((cents) => (cents / 100).toFixed(2).replace(".", ","));
  const label = fc.constantFrom(
    "Summe",
    "MwSt 19%",
    "7%",
    "Netto",
    "Bar",
    "Rückgeld",
    "Trinkgeld",
    "zu zahlen",
    "Datum 1.2.26",
    "",
  );
  const line = fc
    .tuple(fc.oneof(label, fc.string()), fc.array(amount, { maxLength: 3 }))
    .map((cells) => cells.flat().join("  "));
  fc.assert(
    fc.property(fc.array(line, { maxLength: 15 }), (lines) => {
      const { gross, rates, unsure } = recognised(...lines);
      if (gross === undefined) expect(unsure).toContain("gross");
      if (rates.length > 0) expect(rates.reduce((total, { net, tax }) => total + net + tax, 0)).toBe(gross);
    }),
    { seed: 8, numRuns: 200 },
  );
});
