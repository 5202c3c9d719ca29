import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { importLimits, sampleClientCsv } from "./columns";
import { planImport } from "./plan";
import { readClientList } from "./read-list";

const read = (...lines: string[]) => readClientList(Buffer.from(lines.join("\r\n")));
const details = (...lines: string[]) => read(...lines).listed.map((one) => one.details);
const firm = {
  name: "Müller & Söhne KG",
  kind: "business",
  contactName: "Ida Sommer",
  street: "Hauptstraße 5",
  postcode: "01067",
  city: "Dresden",
  country: "DE",
  email: "post@example.com",
};
const person = {
  name: "Jörg Weiß",
  kind: "consumer",
  contactName: null,
  postcode: "1010",
  city: "Wien",
  country: "AT",
};

describe("a list of clients", () => {
  it.each([
    [
      "Lexware",
      "Kundennummer;Lieferantennummer;Firmenname;Anrede;Kontakt;Vorname;Nachname;Steuernummer;Umsatzsteuer ID;Adresszusatz 1;Straße 1;PLZ 1;Ort 1;Land 1;Adresszusatz 2;Straße 2;PLZ 2;Ort 2;Land 2;Telefon 1;Telefon 2;E-Mail 1;E-Mail 2;Ansprechpartner 1;Ansprechpartner 1 Anrede;Ansprechpartner 1 Vorname;Ansprechpartner 1 Nachname;Ansprechpartner 1 E-Mail;Ansprechpartner 1 Telefon;Ansprechpartner 2;Ansprechpartner 2 Vorname",
      "10001;;Müller & Söhne KG;;;;;;;;Hauptstraße 5;01067;Dresden;Deutschland;;Lager 2;01796;Pirna;;;;post@example.com;;Sommer, Ida;Frau;Ida;Sommer",
      "10002;;;Herr;Weiß, Jörg;Jörg;Weiß;;;;;1010;Wien;Österreich",
    ],
    [
      "sevDesk",
      "Kunden-Nr.;Anrede;Titel;Nachname;Vorname;Organisation;Namenszusatz;Position;Kategorie;IBAN;BIC;Umsatzsteuer-ID;Strasse;PLZ;Ort;Land;Adress-Kategorie;Telefon;Telefon-Kategorie;Mobil;Fax;E-Mail;E-Mail-Kategorie;Webseite;Beschreibung;Debitoren/Kreditoren-Nr.",
      "1001;Frau;;Sommer;Ida;Müller & Söhne KG;;;Kunde;;;;Hauptstraße 5;01067;Dresden;Deutschland;;;;;;post@example.com",
      "1002;Herr;;Weiß;Jörg;;;;Kunde;;;;;1010;Wien;AT",
    ],
    [
      "Outlook in German",
      "Anrede,Vorname,Weitere Vornamen,Nachname,Firma,Straße geschäftlich,Straße geschäftlich 2,Ort geschäftlich,Region geschäftlich,Postleitzahl geschäftlich,Land/Region geschäftlich,Straße privat,Ort privat,Postleitzahl privat,Land/Region privat,Weiterer Ort,Telefon geschäftlich,Telefon Firma,Telefon (privat),E-Mail-Adresse,E-Mail-Typ,E-Mail 2: Adresse",
      ",Ida,,Sommer,Müller & Söhne KG,Hauptstraße 5,,Dresden,,01067,,Am Hang 1,Pirna,01796,,,,,,post@example.com,SMTP,",
      ",Jörg,,Weiß,,,,,,,,,Wien,1010,Österreich",
    ],
    [
      "Outlook in English",
      "Title,First Name,Last Name,Company,Job Title,Business Street,Business Street 2,Business City,Business Postal Code,Business Country/Region,Home Street,Home City,Home Postal Code,Home Country/Region,Business Phone,Company Main Phone,E-mail Address,E-mail Display Name,E-mail 2 Address",
      "Ms.,Ida,Sommer,Müller & Söhne KG,CFO,Hauptstraße 5,,Dresden,01067,Germany,,,,,,,post@example.com",
      "Mr.,Jörg,Weiß,,,,,,,,,Wien,1010,Austria",
    ],
    [
      "a sheet with a title and whole addresses",
      "Meine Kunden\nKunde\tAnsprechpartnerin\tAnschrift\tMail\tTyp",
      "Müller & Söhne KG\tIda Sommer\tHauptstraße 5, 01067 Dresden\tPost@Example.com\t",
      "Jörg Weiß\t-\tRing 1, 1010 Wien, Österreich\t\tprivat",
    ],
    [
      "a sheet that lost its zeros",
      "Firma;Vorname;Name;Str.;Hausnr.;PLZ;Ort;E-Mail",
      "Müller & Söhne KG;Ida;Sommer;Hauptstraße;5;1067;Dresden;post@example.com",
      ";Jörg;Weiß;;;A-1010;Wien;",
    ],
  ])("is read from %s", (_, ...lines) => {
    expect(details(...lines)).toMatchObject([firm, person]);
  });

  it("may be the sample, or names alone", () => {
    expect(read(sampleClientCsv)).toMatchObject({
      listed: [{ details: { paymentDays: 14 }, remarks: [] }],
      ignored: [],
    });
    expect(details("Name", "Acme, Inc.")).toMatchObject([{ name: "Acme, Inc.", kind: "business" }]);
  });

  it("says by line what it skips, and names the columns that it leaves unread", () => {
    const { listed, skipped, ignored } = read(
      "Firma;E-Mail;USt-IdNr.;Kategorie;Fax;Umsatz",
      "Acme;acme.example.com;;;;",
      "",
      ";post@example.com",
      "Papier AG;;;Lieferant",
      "Donau OG;;ATU123",
      "Elbtal;;;;;900",
    );
    expect(skipped.map(({ line, why, reasons }) => [line, why, reasons[0]?.en])).toEqual([
      [2, "faulty", expect.stringMatching(/^Email “acme.example.com”/)],
      [4, "faulty", expect.stringMatching(/name is empty/)],
      [5, "supplier", undefined],
      [6, "faulty", expect.stringContaining("ATU12345678")],
    ]);
    expect([listed.map(({ line }) => line), ignored]).toEqual([[7], ["Umsatz"]]);
  });

  it("keeps in the notes what fits nowhere else, and says so", () => {
    const [one] = read(
      "Name;E-Mail;Telefon;Notiz",
      "Acme;a@example.com, b@example.com;Zentrale;Rabatt?",
    ).listed;
    expect(one.details).toMatchObject({
      email: "a@example.com",
      phone: null,
      notes: "Rabatt? · b@example.com · Zentrale",
    });
    expect(one.remarks).toHaveLength(2);
  });

  it("is refused as a whole where it is none, or too long", () => {
    expect(() => read("Datum;Betrag", "1.1.2027;5")).toThrow("noHeader");
    expect(() => read("PLZ;Ort", "01067;Dresden")).toThrow("columnMissing");
    expect(() => read("Name", ...Array(importLimits.rows + 1).fill("Acme"))).toThrow("tooManyRows");
    expect(() => readClientList(new Uint8Array(importLimits.megabytes * 2 ** 20 + 1))).toThrow("tooLarge");
  });
});

describe("the plan of an import", () => {
  const known = [
    {
      number: 10001,
      name: "Müller GmbH",
      kind: "business",
      email: null,
      street: "Hauptstr. 5",
      postcode: null,
      city: "Köln",
    },
  ];

  it("skips who is there or came earlier, and adds a namesake from elsewhere with a remark", () => {
    const list = read(
      "Firma;Straße;Ort",
      "MUELLER gmbh;Hauptstraße 5;Koeln",
      "Müller GmbH;;Kiel",
      "Müller;;Kiel",
      "Müller AG;;Köln",
    );
    const { added, skipped } = planImport(list, known);
    expect(skipped.map(({ line, why, reasons }) => [line, why, reasons[0].en])).toEqual([
      [2, "known", "The same client as Müller GmbH, no. 10001."],
      [4, "repeated", "The same client as line 3."],
    ]);
    expect(added.map(({ line, remarks }) => [line, remarks.length])).toEqual([
      [3, 1],
      [5, 0],
    ]);
  });

  it("keeps a number that is free, and notes any other", () => {
    const { added } = planImport(read("Kd.-Nr.;Firma", "K-7;Acme", "10001;Donau", "10.020;Elbtal"), known);
    expect(added.map(({ number, details }) => [number, details.notes])).toEqual([
      [10021, "Nr. K-7"],
      [10022, "Nr. 10001"],
      [10020, null],
    ]);
  });

  it("accounts for every line, gives no number twice, and adds nobody the second time", () => {
    const cell = fc.constantFrom;
    const row = fc.tuple(
      cell("", "10001", "10002", "7"),
      cell("Acme", "ACME GmbH", "Acme AG", "Müller GmbH"),
      cell("", "Köln", "Kiel"),
    );
    fc.assert(
      fc.property(fc.array(row, { minLength: 1 }), (rows) => {
        const list = read("Kundennummer;Firma;Ort", ...rows.map((cells) => cells.join(";")));
        const { added, skipped } = planImport(list, known);
        const all = [...known, ...added.map(({ number, details }) => ({ ...details, number }))];
        expect(added.length + skipped.length).toBe(rows.length);
        expect(new Set(all.map(({ number }) => number)).size).toBe(all.length);
        expect(planImport(list, all).added).toEqual([]);
      }),
      { seed: 7 },
    );
  });
});
