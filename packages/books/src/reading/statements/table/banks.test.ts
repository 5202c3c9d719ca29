import { describe, expect, it } from "vitest";
import { read, refusalOf } from "../fixtures";
import type { Mapping } from "../mapping";

const [own, theirs] = ["DE02120300000000202051", "DE89370400440532013000"];
const paid = {
  date: "2026-12-21",
  amountCents: -119_050,
  currency: "EUR",
  pending: false,
  party: "Netz GmbH",
};
const full = { partyIban: theirs, memo: "RE 17" };

/** One invented payment under the headings of each bank. */
const layouts: [string, object, string][] = [
  [
    "Sparkasse (CSV-MT940)",
    { ...full, account: own, endToEndId: "E1", creditorId: "DE98ZZZ09999999999" },
    `Auftragskonto;Buchungstag;Valutadatum;Buchungstext;Verwendungszweck;Beguenstigter/Zahlungspflichtiger;Kontonummer;BLZ;Betrag;Waehrung;Info
    ${own};21.12.26;22.12.26;FOLGELASTSCHRIFT;EREF+E1MREF+7CRED+DE98ZZZ09999999999SVWZ+RE 17;Netz GmbH;${theirs};COBADEFF;-1190,50;EUR;Umsatz gebucht`,
  ],
  [
    "a Sparkasse credit card",
    { foreign: { amountCents: -130_000, currency: "USD" } },
    `Umsatz getätigt von;Belegdatum;Buchungsdatum;Originalbetrag;Originalwährung;Umrechnungskurs;Buchungsbetrag;Buchungswährung;Transaktionsbeschreibung;Transaktionsbeschreibung Zusatz;Buchungsreferenz
    5490 **** 7853;18.12.26;21.12.26;-1300,00;USD;1,09;-1190,50;EUR;Netz GmbH;;015002`,
  ],
  [
    "1822direkt",
    full,
    `Kontonummer;Datum/Zeit;Buchungstag;Wertstellung;Soll/Haben;Buchungsschlüssel;Buchungsart;Empfänger/Auftraggeber Name;Empfänger/Auftraggeber IBAN;Vwz.0;Vwz.1
    1234567890;22.12.2026 04:07;21.12.2026;21.12.2026;-1190,50;20200;Lastschrift;Netz GmbH;${theirs};RE;17`,
  ],
  [
    "a Volksbank, formerly",
    full,
    `Buchungstag;Valuta;Auftraggeber/Zahlungsempfänger;Empfänger/Zahlungspflichtiger;Konto-Nr.;IBAN;BLZ;BIC;Vorgang/Verwendungszweck;Kundenreferenz;Währung;Umsatz;
    21.12.2026;21.12.2026;Muster Design;Netz GmbH;;${theirs};;;"RE\n17";;EUR;1.190,50;S
    01.12.2026;;;;;;;;;Anfangssaldo;EUR;2.000,00;H`,
  ],
  [
    "DKB, formerly",
    { ...full, account: own },
    `Kontonummer:;${own} / Girokonto;\nVon:;01.12.2026;\nKontostand vom 31.12.2026:;809,50 EUR;
    Buchungstag;Wertstellung;Buchungstext;Auftraggeber / Begünstigter;Verwendungszweck;Kontonummer;BLZ;Betrag (EUR);
    21.12.2026;21.12.2026;Lastschrift;Netz GmbH;RE 17;${theirs};COBADEFF;-1.190,50;`,
  ],
  [
    "ING",
    { memo: "RE 17" },
    `Buchung;Wertstellungsdatum;Auftraggeber/Empfänger;Buchungstext;Verwendungszweck;Saldo;Währung;Betrag;Währung
    21.12.2026;21.12.2026;Netz GmbH;Lastschrift;RE 17;809,50;EUR;-1.190,50;EUR`,
  ],
  [
    "comdirect",
    full,
    `Buchungstag;Wertstellung (Valuta);Vorgang;Buchungstext;Umsatz in EUR;
    21.12.2026 Neu;21.12.2026;Übertrag / Überweisung;Empfänger: Netz GmbHKto/IBAN: ${theirs} BLZ/BIC: COBADEFF Buchungstext: RE 17;-1.190,50;`,
  ],
  [
    "Commerzbank",
    { partyIban: theirs, endToEndId: "E1", account: own },
    `Buchungstag;Wertstellung;Umsatzart;Buchungstext;Betrag;Währung;IBAN Kontoinhaber;Kategorie
    ;;Lastschrift;Noch nicht gebucht;-5;EUR;${own};
    21.12.2026;21.12.2026;Überweisung;Netz GmbH COBADEFFXXX ${theirs} RE 17 End-to-End-Ref.: E1;-1190,5;EUR;${own};`,
  ],
  [
    "Deutsche Bank, formerly",
    full,
    `Buchungstag;Wert;Umsatzart;Begünstigter / Auftraggeber;Verwendungszweck;IBAN;BIC;Fremde Gebühren;Betrag;Abweichender Empfänger;Soll;Haben;Währung
    21.12.2026;21.12.2026;SEPA-Lastschrift von;Netz GmbH;RE 17;${theirs};;;;;-1.190,50;;EUR
    Kontostand;31.12.2026;;;809,50;EUR`,
  ],
  [
    "Deutsche Bank in English",
    full,
    `Booking date;Value date;Transaction Type;Beneficiary / Originator;Payment Details;IBAN;BIC;Compensation amount;Original Amount;Debit;Credit;Currency
    12/21/2026;12/21/2026;SEPA-Direct Debit;Netz GmbH;RE 17;${theirs};;;;-1,190.50;;EUR
    Account balance;12/31/2026;;;809.50;EUR`,
  ],
  [
    "a Deutsche Bank or Miles & More card",
    { foreign: { amountCents: -130_000, currency: "USD" } },
    `Belegdatum;Eingangstag;Verwendungszweck;Fremdwährung;Betrag;Kurs;Betrag;Währung
    18.12.2026;21.12.2026;Netz GmbH;USD;-1.300,00;1,092;-1.190,50;EUR\nSaldo:;;;;;-1.190,50;EUR\n`,
  ],
  [
    "Postbank, formerly",
    { memo: "RE 17" },
    `Buchungstag;Wertstellung;Umsatzart;Buchungsdetails;Auftraggeber;Empfänger;Betrag (¤);Saldo (¤)
    21.12.2026;21.12.2026;Lastschrift;RE 17;Muster Design;Netz GmbH;-1.190,50 ¤;809,50 ¤`,
  ],
  [
    "HypoVereinsbank",
    { bookingText: "SEPA-LASTSCHRIFT" },
    `Kontonummer;Buchungsdatum;Valuta;Verwendungszweck;Betrag;Waehrung
    90935230;21.12.2026;21.12.2026;SEPA-LASTSCHRIFT Netz GmbH RE 17;-1190,50;EUR`,
  ],
  [
    "Consorsbank",
    full,
    `Kontostand\nSaldo;Währung für Saldo;Datum\n809,50;EUR;31.12.2026\nKontoumsätze
    Buchung ;Valuta;Sender / Empfänger;IBAN;BIC;Buchungstext;Verwendungszweck;Kategorie;Stichwörter;Umsatz geteilt;Betrag;Währung
    21.12.2026;21.12.2026;Netz GmbH;${theirs};n/a;Lastschrift;RE 17;n/a;n/a;n/a;−1.190,50;EUR`,
  ],
  [
    "Targobank, which has none",
    { ...full, account: own, bookingText: "Lastschrift" },
    `21.12.2026;Lastschrift   Netz GmbH   ${theirs}   RE 17;-1190,50;;;;'${own}'`,
  ],
  [
    "N26, formerly",
    full,
    `Date,Payee,Account number,Transaction type,Payment reference,Amount (EUR),Amount (Foreign Currency),Type Foreign Currency,Exchange Rate
    2026-12-21,Netz GmbH,${theirs},Direct Debit,RE 17,-1190.5,,,`,
  ],
  [
    "Qonto",
    { ...full, account: own },
    `Status;Settlement date (UTC);Settlement date (local);Operation date (UTC);Total amount (excl. VAT);Total amount (incl. VAT);Total amount (incl. VAT) (local);Debit;Credit;Currency;Account IBAN;Counterparty name;Counterparty IBAN;Reference
    Settled;20-12-2026 23:30:00;21-12-2026 00:30:00;18-12-2026 10:00:00;-1000,42;-1190,50;-1300,00;1190,50;;EUR;${own};Netz GmbH;${theirs};RE 17`,
  ],
  [
    "Finom",
    { ...full, account: own },
    `Buchungsdatum,Time completed,Status,Transaktionsart,Auftraggeber/Empfänger,Counterparty BIC,Counterparty IBAN,Verwendungszweck,Ursprungswährung,Ursprungsbetrag,Zahlungswährung,Zahlungsbetrag,Wallet-Saldo nach Transaktion,Wallet-IBAN
    21.12.2026,10:15,Completed,Transfer,Netz GmbH,N/A,${theirs},RE 17,EUR,-1190.50,EUR,-1190.50,809.50,${own}`,
  ],
  [
    "Holvi",
    { memo: "RE 17" },
    `Zahlungsdatum;Buchungsdatum;Betrag;Währung;Gegenpartei;Bezeichnung;Referenz;Nachricht;Zahlungs-ID
    18.12.2026;21.12.2026;-1190,50;EUR;Netz GmbH;;;RE 17;8f2c`,
  ],
  [
    "Kontist",
    full,
    `Buchungsdatum;Wertstellungsdatum;Transaktionstyp;Empfänger;Betrag;IBAN;Verwendungszweck;end_to_end_id;Buchungsstatus
    2026-12-21;2026-12-21;Überweisung;Netz GmbH;-1190,50;${theirs};RE 17;;Gebucht`,
  ],
  [
    "Tomorrow",
    full,
    `account_type,booking_date,valuta_date,sender_or_recipient,iban,booking_type,description,category,amount,currency
    Personal Account,2026-12-21,2026-12-21,Netz GmbH,${theirs},Transfer,RE 17,other,"-1.190,50",EUR`,
  ],
  [
    "C24",
    full,
    `Transaktionstyp,Buchungsdatum,Karteneinsatz,Betrag,Zahlungsempfänger,IBAN,BIC,Verwendungszweck,Beschreibung,Kontonummer,Kontoname
    SEPA-Lastschrift,21.12.2026,,"-1190,50 €",Netz GmbH,${theirs},,RE 17,,1234567001,Girokonto`,
  ],
  [
    "Vivid",
    { memo: "RE 17" },
    `Completed date,Counterparty name,Reference,Payment amount,Payment currency\n21.12.2026,Netz GmbH,RE 17,-1190.50,EUR`,
  ],
  [
    "bunq",
    { ...full, account: own },
    `Date,Interest Date,Amount,Account,Counterparty,Name,Description
    2026-12-21,2026-12-21,"-1.190,50",${own},${theirs},Netz GmbH,RE 17`,
  ],
  [
    "Revolut Business",
    { feeCents: -20 },
    `Date started (UTC),Date completed (UTC),ID,Type,State,Description,Reference,Payer,Orig currency,Orig amount,Payment currency,Amount,Total amount,Fee,Balance,Account
    2026-12-18,2026-12-21,a1,TRANSFER,COMPLETED,To Netz GmbH,RE 17,Ida Sommer,EUR,1190.50,EUR,-1190.50,-1190.70,-0.20,809.30,EUR Main`,
  ],
  [
    "Wise",
    { feeCents: -500, foreign: { amountCents: -130_000, currency: "USD" } },
    `ID,Status,Direction,Created on,Finished on,Source fee amount,Source name,Source amount (after fees),Source currency,Target name,Target amount (after fees),Target currency,Reference
    T-1,COMPLETED,OUT,2026-12-18 09:00:00,2026-12-21 09:00:00,5.00,Muster Design,1190.5,EUR,Netz GmbH,1300,USD,RE 17`,
  ],
  [
    "American Express",
    {},
    `Datum,Beschreibung,Betrag,Weitere Details,Erscheint auf Ihrer Abrechnung als,Betreff
    21/12/2026,Netz GmbH      BERLIN,"1190,50",,NETZ,'AT2635'`,
  ],
  [
    "MoneyMoney",
    full,
    `Datum;Wertstellung;Kategorie;Name;Verwendungszweck;Konto;Bank;Betrag;Währung
    21.12.2026;21.12.2026;;Netz GmbH;RE 17;${theirs};COBADEFF;-1190,50;EUR`,
  ],
];

describe("the columns of a table", () => {
  it.each(layouts)("are recognised under the headings of %s", async (_, more, file) => {
    const { entries, layout } = await read(file);
    expect(layout?.questions).toEqual([]);
    expect(entries).toMatchObject([{ ...paid, ...more }]);
  });
});

describe("a layout that is not clear", () => {
  const unknown = "A;B;C;D;E\n21.12.2026;22.12.2026;Netz GmbH;-62,30;937,70\n";
  const mapping: Mapping = { columns: ["date", null, "party", "amount", "balance"] };

  it("hands over nothing until it is mapped, and then by its key however it is saved", async () => {
    const { entries, layout } = await read(unknown);
    expect([entries, layout?.questions.map(({ code }) => code)]).toEqual([[], ["columnsUnsure"]]);
    const remembered = { [layout?.key ?? ""]: mapping };
    const next = await read("Export\n\na,b,c,d,e\n2027-01-04,2027-01-05,Post,-1.10,936.60\n", { remembered });
    expect(next.entries).toMatchObject([{ date: "2027-01-04", party: "Post", amountCents: -110 }]);
  });

  it.each([
    ["Date,Name,Amount\n01/02/2026,A,-1.00", { dateOrder: "mdy" }, { date: "2026-01-02" }],
    ["Date,Name,Amount\n2026-02-01,A,-1.190", { decimalMark: "," }, { amountCents: -119_000 }],
    ["Datum;Händler;Betrag\n01.02.2026;A;12,00", { moneyOut: "positive" }, { amountCents: -1200 }],
  ])("asks about %j rather than guess", async (file, answer, entry) => {
    const { entries, layout } = await read(file);
    expect([entries, layout?.questions.map(({ field }) => field)]).toEqual([[], Object.keys(answer)]);
    const mapping = layout && Object.assign(layout.mapping, answer);
    expect((await read(file, { mapping })).entries).toMatchObject([entry]);
  });

  it("asks which of two different amounts counts", async () => {
    const { layout } = await read("Datum;Name;Betrag;Betrag\n21.12.2026;A;-1,00;-2,00\n");
    expect(layout?.questions).toMatchObject([{ code: "columnsUnsure" }]);
  });
});

describe("the rows of a table", () => {
  const header = "Buchungstag;Name;Status;Betrag;Saldo";
  const table = (...rows: string[]) => `${[header, ...rows].join("\n")}\n`;

  it("are pending, skipped or booked by their status, and equal ones stay two", async () => {
    const statuses = ["Vorgemerkt", "nicht ausgeführt", "Abgelehnt", "Gebucht", "Gebucht", "Seltsam"];
    const { entries, skipped, warnings } = await read(
      table(...statuses.map((one) => `21.12.2026;A;${one};-5;`)),
    );
    expect(entries.map(({ pending }) => pending)).toEqual([true, true, false, false, false]);
    expect(skipped).toMatchObject([{ cause: { en: "Declined or cancelled" }, count: 1 }]);
    expect(warnings).toMatchObject([{ en: expect.stringContaining('"Seltsam" in line 7') }]);
  });

  it("are pending under a title that says so", async () => {
    const file = `Vorgemerkte Umsätze\n${table("22.12.2026;A;;-5;")}\ngebuchte Umsätze\n${table("21.12.2026;B;;-6;")}`;
    expect((await read(file)).entries).toMatchObject([{ pending: true }, { pending: false }]);
  });

  it("are not dropped for a remark that reads like a status", async () => {
    const file = "Datum;Name;Info;Betrag\n21.12.2026;A;Reise storniert;5\n22.12.2026;B;Papier;-6\n";
    expect((await read(file)).entries).toHaveLength(2);
  });

  it("are checked against the balances in either order", async () => {
    const rows = ["01.12.2026;A;;-5,00;95,00", "02.12.2026;B;;10,00;105,00", "03.12.2026;C;;-1,00;104,00"];
    const account = { opening: { amountCents: 10_000 }, closing: { amountCents: 10_400 }, isBalanced: true };
    expect((await read(table(...rows))).accounts).toMatchObject([account]);
    expect((await read(table(...rows.toReversed()))).accounts).toMatchObject([account]);
    expect((await read(table(...rows.toSpliced(1, 1)))).accounts).toMatchObject([{ isBalanced: false }]);
  });

  it("keep date and amount where a text cell is missing, and say so", async () => {
    const { entries, warnings } = await read(`Buchung;Valuta;Name;Buchungstext;Verwendungszweck;Betrag;Währung
      21.12.2026;21.12.2026;A;Lastschrift;RE 1;-1,00;EUR\n22.12.2026;22.12.2026;B;RE 2;2.647,74;EUR
      23.12.2026;23.12.2026;C;Lastschrift;RE 3;-3,00;EUR`);
    expect(entries[1]).toMatchObject({ party: "B", memo: "RE 2", amountCents: 264_774 });
    expect(warnings).toMatchObject([{ en: expect.stringContaining("Line 3 lacks a cell") }]);
  });

  it("are not taken from two accounts as if they were one", async () => {
    const file = `Umsätze Girokonto\n${table("21.12.2026;A;;-5;")}Umsätze Tagesgeld\n${table("21.12.2026;B;;5;")}`;
    expect(await refusalOf(file)).toMatch(/^Line 4: A second table begins here/);
  });
});
