import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { percentOf } from "../../../paper";
import { workbookOf } from "../../../reading/statements/fixtures";
import { rateOf, requireKeepable } from "../rates";
import { openLists } from "./open-lists";
import { readList } from "./read-list";

async function read(file: string[] | Uint8Array, answers = {}, isSmallBusiness = false) {
  const { lists } = await openLists(Array.isArray(file) ? Buffer.from(file.join("\n")) : file);
  const { candidates, questions, missing } = readList(lists[0].list, answers, isSmallBusiness);
  const told = candidates.map(({ verdict, values, rates, payments }) =>
    verdict
      ? `${verdict.kind} ${verdict.problems[0].code}`
      : [
          `${values.creditNote ? "-" : ""}${values.number} ${values.issuedOn} ${values.client}`,
          ...rates.map(({ rate, net, tax }) => `${net}+${tax}@${rate}`),
          ...payments.map(
            ({ paidOn, amount, leaves }) => `${paidOn}:${amount ?? (leaves ? `but ${leaves}` : "all")}`,
          ),
        ].join(" "),
  );
  return { told, candidates, asked: questions.map(({ path }) => path), missing: missing.map(({ en }) => en) };
}

const plain = "7 2026-03-14 Acme 100000+19000@19";

describe("a list of invoices", () => {
  it.each([
    ["Rechnungsnummer;Rechnungsdatum;Kunde;Netto;USt;Brutto", "7;14.03.2026;Acme;1.000,00;190,00;1.190,00"],
    ["Nr.;Re.-Nr.;Datum;Firma;Betrag netto (€);MwSt.", "1;7;14.3.26;Acme;1000;19 %"],
    ["Invoice #,Invoice Date,Customer,Subtotal,Tax,Total", '7,3/14/2026,Acme,"1,000.00",190.00,"1,190.00"'],
    ["Belegnummer\tBelegdatum\tKontakt\tGesamtbetrag\tSteuersatz", "7\t2026-03-14\tAcme\t1190,00 €\t0,19"],
    [
      "INVOICE_NUMBER;INVOICE_DATE;ORGANIZATION;SUB_TOTAL;VAT_TOTAL;TOTAL;PAID_DATE",
      "7;2026-03-14;Acme;1000;190;1190;0000-00-00 00:00:00",
    ],
    [
      "Rechnungs-Nr.;Datum;Empfänger;Gesamtbetrag-Netto;Gesamtbetrag-Brutto",
      "7;14. März 2026;Acme;1000,00;1190,00",
    ],
    ["Nummer;Datum;Kunde;Netto 19 %;USt 19 %;Netto 7 %;USt 7 %;Brutto", "7;14.03.2026;Acme;1000;190;;;1190"],
  ])("is read under %j", async (...lines) => {
    expect((await read(lines)).told).toEqual([plain]);
  });

  it("is read as sevDesk exports it", async () => {
    const { told, candidates } = await read([
      '"Rechnungs-Nr.";"Rechnungs-Datum";"Fällig am";"Bezahlt am";"Betreff";"Gesamtbetrag-Netto";"Gesamtbetrag-Brutto";"offener Betrag";"Empfänger-KdNr";"Empfänger-Adresse";"Empfänger-Land";""',
      "RE-1;14.03.2026;28.03.2026;20.03.2026;Rechnung Nr. RE-1;100,00;119,00;0,00;1001;Kranich AG Einkauf Uferweg 9 24103 Kiel;Deutschland;",
      "RE-2;15.03.2026;29.03.2026;;Rechnung Nr. RE-2;100,00;107,00;107,00;1002;Ida Sommer Am Markt 1 1010 Wien;Österreich;",
      'RE-3;16.03.2026;;;Stornorechnung Nr. RE-3 zur Rechnung Nr. RE-2;-100,00;-107,00;-107,00;1002;"Ida Sommer\nAm Markt 1\n1010 Wien";Österreich;',
    ]);
    expect(told).toEqual([
      "RE-1 2026-03-14 Kranich AG 10000+1900@19 2026-03-20:all",
      "RE-2 2026-03-15 Ida Sommer 10000+700@7",
      "-RE-3 2026-03-16 Ida Sommer 10000+700@7",
    ]);
    expect(candidates[2]).toMatchObject({
      values: { corrects: "RE-2", country: "AT" },
      buyer: { address: "Am Markt 1, 1010 Wien", number: "1002" },
    });
  });

  it("is read from a workbook, whose exchange rates keep their decimals", async () => {
    const { told, candidates } = await read(
      workbookOf([
        ["Umsätze"],
        ["Nummer", "Datum", "Kunde", "Netto", "USt-Satz", "Währung", "Kurs"],
        [7, new Date("2026-03-14"), "Acme", 1000, 0.19, "USD", 1.0845],
        [8, new Date("2026-03-14"), "Acme", 1.125, 0.07, "EUR", 1],
      ]),
    );
    expect(told).toEqual([plain, "8 2026-03-14 Acme 113+8@7"]);
    expect(candidates[0].values).toMatchObject({ currency: "USD", exchangeRate: 1.0845 });
  });

  it("adds up an invoice's lines, and taxes each rate once", async () => {
    const { told } = await read(
      [
        "Nummer;Datum;Kunde;Leistung;Netto;Satz;Bezahlt am",
        "1;14.03.2026;Acme;Schraube;0,03;19;20.03.2026",
        "1;14.03.2026;Acme;Mutter;0,03;19;20.03.2026",
        ";;;Handbuch;10,00;7;",
        ";;;;10,06;;",
        "2;15.03.2026;Acme;Nachlass;-5,00;7;",
        "Alle Beträge in Euro",
        "[Nr];[Tag];[Name];[Text];[EUR];[%];[Tag]",
      ],
      { bareRows: "lines" },
    );
    expect(told).toEqual([
      "1 2026-03-14 Acme 6+1@19 1000+70@7 2026-03-20:all",
      "skipped total",
      "-2 2026-03-15 Acme 500+35@7",
      "skipped text",
      "skipped text",
    ]);
  });

  it("asks what it leaves open, and guesses none of it", async () => {
    const lines = [
      "Nummer;Datum;Kunde;Betrag;Bezahlt",
      "7;03/04/2026;Acme;1.190;ja",
      "7;03/04/2026;Acme;1.190;ja",
    ];
    const answers = {
      dateOrder: "mdy",
      equalRows: "once",
      decimalMark: ",",
      rate: "19",
      amountIs: "gross",
      paidDay: "issuedOn",
    };
    for (const path of Object.keys(answers)) {
      const { told, asked } = await read(lines, { ...answers, [path]: undefined });
      expect([told, asked]).toEqual([["unsure unanswered"], expect.arrayContaining([path])]);
    }
    expect((await read(lines, answers)).told).toEqual(["7 2026-03-04 Acme 100000+19000@19 2026-03-04:all"]);
    expect((await read(lines, { ...answers, equalRows: "each", paidDay: "none" })).told).toEqual([
      "7 2026-03-04 Acme 200000+38000@19",
    ]);
  });

  it("adds a row without a number to no invoice unasked", async () => {
    const lines = [
      "Nummer;Datum;Kunde;Leistung;Netto;Satz",
      "7;14.03.2026;Acme;Beratung;1000;19",
      ";;;Noch offen;400;",
    ];
    expect(await read(lines)).toMatchObject({ told: ["unsure unanswered"], asked: ["bareRows"] });
    expect(await read(lines, { bareRows: "skip" })).toMatchObject({
      told: [plain, "skipped text"],
      asked: ["bareRows"],
    });
  });

  it("needs no rate of a Kleinunternehmer", async () => {
    const { told, asked } = await read(["Nummer;Datum;Kunde;Betrag", "7;14.03.2026;Acme;50"], {}, true);
    expect([told, asked]).toEqual([["7 2026-03-14 Acme 5000+0@0"], []]);
  });

  it("waits for the columns that no heading names", async () => {
    const lines = ["A;B;C;D;E", "7;14.03.2026;Acme;1.000,00;1.190,00"];
    expect((await read(lines)).missing).toEqual([
      "Invoice number",
      "Invoice date",
      "Client or company",
      "Gross",
    ]);
    const answers = Object.fromEntries(
      ["number", "issuedOn", "client", "net", "gross"].map((one, at) => [`column.${at}`, one]),
    );
    expect((await read(lines, answers)).told).toEqual([plain]);
    expect((await read(lines.slice(1), answers)).told).toEqual([plain]);
  });

  it.each([
    ["7;14.03.2026;Acme;1000;1190;offen;;690", `${plain} 2026-03-14:but 69000`],
    ["7;14.03.2026;Acme;1000;1190;offen;;1190", plain],
    ["7;14.03.2026;Acme;1000;1190;Entwurf;;", "skipped draft"],
    ["7;14.03.2026;Acme;1000;1190;teilbezahlt;20.03.2026;", "faulty unreadableCell"],
    ["7;14.03.2026;Acme;1000;1190;wer weiß;;", "faulty unreadableCell"],
    ["7;14.03.2026;Acme;1000;1130;;;", "faulty noSuchRate"],
    ["7;14.03.2026;Acme;tausend;1190;;;", "faulty unreadableCell"],
    ["2,026E+11;14.03.2026;Acme;1000;1190;;;", "faulty unreadableCell"],
    ["7;14.03.2026;Acme;Söhne;1000;1190;;;1190", "faulty surplusCell"],
  ])("makes of %j: %s", async (line, expected) => {
    const { told } = await read(["Nummer;Datum;Kunde;Netto;Brutto;Status;Bezahlt am;Offen", line], {
      paidDay: "issuedOn",
    });
    expect(told).toEqual([expected]);
  });
});

it("keeps stated amounts to the cent, whichever two are given and however the tax was rounded", () => {
  const stated = [
    fc.integer({ min: 10_00, max: 1e9 }),
    fc.constantFrom(19, 7),
    fc.integer({ min: -2, max: 2 }),
  ] as const;
  fc.assert(
    fc.property(...stated, (net, rate, off) => {
      const tax = percentOf(net, rate) + off;
      const gross = net + tax;
      for (const amounts of [
        { net, tax },
        { net, gross },
        { tax, gross },
        { net, tax, gross, rate },
      ])
        expect(requireKeepable([rateOf(amounts)])).toEqual([{ rate, net, tax }]);
      const [split] = requireKeepable([rateOf({ gross, rate })]);
      expect(split.net + split.tax).toBe(gross);
    }),
    { seed: 10 },
  );
});
