import { describe, expect, test } from "vitest";
import { sampleLine, samplePaper, sampleSources } from "../../documents/sample-papers";
import { cancellationOf } from "../../invoices/issuing/correction-paper";
import { negatedAmounts } from "../negated";
import { layoutOf } from ".";

const { client, company, settings } = sampleSources;
const plain = (value) => JSON.parse(JSON.stringify(value).replaceAll("\u00a0", " "));
const laidOut = (terms?, sources?) => plain(layoutOf(samplePaper(terms, sources)));
const pairs = (rows) => rows.map(({ label, value }) => `${label}: ${value}`);
const book = { description: "Handbuch", quantity: 1.5, unit: "kg", price: 20_00, rate: 7, discount: 10 };

test("an invoice says all that § 14(4) UStG and § 35a GmbHG ask", () => {
  const layout = laidOut();
  expect(layout).toMatchObject({
    title: "Rechnung RE-2027-0042",
    sender: "Nordlicht Software GmbH · Königsbrücker Straße 12 · 01099 Dresden",
    recipient: ["Acme Maschinenbau GmbH", "Ada Kowalska", "Hafenweg 7", "20457 Hamburg"],
    lines: [["1", "Beratung", "3 Tage", "800,00 €", "2.400,00 €"]],
    notes: [],
    payment: [
      "Bitte überweisen Sie 2.856,00 € bis zum 16.01.2027 auf das Konto DE02 1203 0000 0000 2020 51.",
      "Verwendungszweck: RE-2027-0042",
    ],
  });
  expect(layout.mark).toBeUndefined();
  expect(pairs(layout.facts)).toEqual([
    "Rechnungsnummer: RE-2027-0042",
    "Rechnungsdatum: 02.01.2027",
    "Leistungsdatum: 18.12.2026",
    "Fällig am: 16.01.2027",
    "Kundennummer: 10001",
  ]);
  expect(layout.footer[1]).toEqual([
    "Sitz: Dresden",
    "Amtsgericht Dresden, HRB 12345",
    "Geschäftsführung: Mara Weber, Jonas Şahin",
    "Steuernummer: 201/123/12340",
    "USt-IdNr.: DE136695976",
  ]);
});

test("a final invoice deducts the discount, and each deposit with its tax", () => {
  const deposits = [
    { number: "RE-7", issuedOn: "2026-11-02", rates: [{ rate: 19, net: 1000_00, tax: 190_00 }] },
  ];
  const { lines, sums } = laidOut({ lines: [sampleLine, book], discount: 5 }, { kind: "final", deposits });
  expect(lines[1]).toEqual(["2", "Handbuch", "1,5 kg", "20,00 €", "10 %", "7 %", "27,00 €"]);
  expect(pairs(sums)).toEqual([
    "Zwischensumme: 2.427,00 €",
    "Rabatt 5 %: -121,35 €",
    "Abzüglich Abschlag RE-7: -1.000,00 €",
    "Nettobetrag: 1.305,65 €",
    "Umsatzsteuer 19 % auf 1.280,00 €: 243,20 €",
    "Umsatzsteuer 7 % auf 25,65 €: 1,80 €",
    "Restbetrag: 1.550,65 €",
  ]);
  expect(sums[2].detail).toBe("vom 02.11.2026, darauf 19 % USt. 190,00 €, brutto 1.190,00 €");
});

test("an English paper has English figures, and VAT on dollars is also given in euros", () => {
  const terms = { currency: "USD", exchangeRate: 1.25, cashDiscountDays: 7, cashDiscountPercent: 2 };
  const layout = laidOut(terms, { client: { ...client, language: "en" } });
  expect(pairs(layout.sums).at(-1)).toBe("Total: 2,856.00 USD");
  expect(layout.notes).toEqual(["VAT in euros: 364.80 € (rate: 1 € = 1.25 USD)."]);
  expect(layout.payment.at(-1)).toBe(
    "If you pay by 9 Jan 2027, you may deduct 2% (57.12 USD) and pay 2,798.88 USD.",
  );
});

test("reverse charge shows no tax, but its note, both VAT IDs and the country", () => {
  const layout = laidOut({}, { client: { ...client, country: "FR", vatId: "FR40303265045" } });
  expect(pairs(layout.sums)).toEqual(["Gesamtbetrag: 2.400,00 €"]);
  expect(layout.notes).toEqual([expect.stringContaining("Steuerschuldnerschaft des Leistungsempfängers")]);
  expect(pairs(layout.facts)).toContain("Ihre USt-IdNr.: FR40303265045");
  expect(layout.recipient.at(-1)).toBe("FRANKREICH");
});

test("the postcode stands where the client's country puts it", () => {
  const town = (address) => laidOut({}, { client: { ...client, ...address } }).recipient.at(-2);
  expect(town({ country: "US", postcode: "02110", city: "Boston, MA" })).toBe("Boston, MA 02110");
  expect(town({ country: "AT", postcode: "1010", city: "Wien" })).toBe("1010 Wien");
});

test("only a consumer is warned of default", () => {
  expect(laidOut({}, { client: { ...client, kind: "consumer" } }).payment.at(-1)).toContain(
    "§ 286 Abs. 3 BGB",
  );
});

test("a cancellation is negative and a credit note positive; both name the original and ask for nothing", () => {
  const cancellation = { ...cancellationOf(samplePaper(), "2027-01-05"), number: "43" };
  const credit = { ...cancellation, kind: "credit" };
  const [negative, positive] = [cancellation, credit].map((paper) => plain(layoutOf(paper)));
  expect([negative.title, positive.title]).toEqual(["Stornorechnung 43", "Rechnungskorrektur 43"]);
  expect(negative.lines[0].slice(2)).toEqual(["-3 Tage", "800,00 €", "-2.400,00 €"]);
  expect(positive.lines[0].slice(2)).toEqual(["3 Tage", "800,00 €", "2.400,00 €"]);
  for (const layout of [negative, positive]) {
    expect(layout.intro[0]).toContain("Rechnung RE-2027-0042 vom 02.01.2027");
    expect(JSON.stringify(layout)).not.toMatch(/giroCode|überweisen|Fällig|Gutschrift/);
  }
  const revived = layoutOf({ ...cancellation, ...negatedAmounts(cancellation) });
  expect([revived.intro[0], revived.payment[0]].join()).toMatch(/hebt die Rechnungskorrektur.*zu zahlen/);
});

test("a draft says that it is one, however little it holds", () => {
  const layout = laidOut({ lines: [] }, { number: undefined, client: undefined, company: {}, settings: {} });
  expect(layout).toMatchObject({
    mark: "Entwurf – dies ist keine Rechnung",
    recipient: [],
    footer: [],
    payment: [],
  });
  expect(JSON.stringify(layout)).not.toMatch(/undefined|null|NaN/);
});

test("an offer says how long it holds", () => {
  expect(laidOut({}, { kind: "offer", number: "AN-1" }).payment).toEqual([
    "Dieses Angebot gilt bis zum 01.02.2027.",
    "Die Rechnung ist innerhalb von 14 Tagen zahlbar.",
  ]);
});

describe("the GiroCode", () => {
  test("is the transfer of what is due, in the lines of EPC069-12", () => {
    expect(laidOut().giroCode.content).toBe(
      "BCD\n002\n1\nSCT\nBYLADEM1001\nNordlicht Software GmbH\nDE02120300000000202051\nEUR2856.00\n\n\nRE-2027-0042",
    );
  });

  test("names the account's holder, in at most 70 characters, and needs no BIC", () => {
    const account = { ...settings, bic: undefined, accountHolder: `${"ü".repeat(69)}🚀` };
    const [bic, name] = laidOut({}, { settings: account }).giroCode.content.split("\n").slice(4);
    expect([bic, name]).toEqual(["", "ü".repeat(69)]);
  });

  test.each([
    ["a draft", {}, { number: undefined }],
    ["an offer", {}, { kind: "offer" }],
    ["dollars", { currency: "USD" }, {}],
    ["no account", {}, { settings: { ...settings, iban: undefined } }],
    ["an account outside the SEPA", {}, { settings: { ...settings, iban: "TR330006100519786457841326" } }],
    ["an account that the library does not know", {}, { settings: { ...settings, iban: "DE00123" } }],
    ["a billion", { lines: [{ ...sampleLine, price: 999_999_999_00 }] }, {}],
    ["over 331 bytes", {}, { company: { ...company, name: "李".repeat(70) }, number: "1".repeat(70) }],
  ])("is left out for %s", (_, terms, sources) => {
    expect(laidOut(terms, sources).giroCode).toBeUndefined();
  });
});
