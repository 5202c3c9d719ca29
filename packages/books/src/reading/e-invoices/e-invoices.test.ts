import { readFileSync } from "node:fs";
import { sharedFile } from "@prokura/testing";
import { describe, expect, test } from "vitest";
import { renderEInvoice } from "../../documents/e-invoice";
import { sampleLine, samplePaper } from "../../documents/sample-papers";
import { cancellationOf } from "../../invoices/issuing/correction-paper";
import { examineDocument } from "../receipts";

const read = async (bytes) => (await examineDocument(bytes)).reading;
const folder = sharedFile("books");
const file = (path) => readFileSync(`${folder}/${path}`);

describe.skipIf(!folder)("public e-invoices", () => {
  test.each(["ubl", "cii"])("in %s, sums that are wrong stay as stated and are marked", async (syntax) => {
    const made = (name) => read(file(`made/einvoice/${name}.${syntax}.xml`));
    expect((await made("standard-19")).unsure).toEqual([]);
    expect((await made("invalid-BR-CO-15")).unsure).toContain("gross");
    expect(await made("wrong-vat-passes-validation")).toMatchObject({
      rates: [{ tax: 19_50 }],
      unsure: ["rates"],
    });
  });
});

describe.each(["xrechnung", "zugferd"])("Prokura's own %s", (format) => {
  test("comes back as it was written", async () => {
    const lines = [
      sampleLine,
      { ...sampleLine, description: "R&D <Buch>", quantity: 2, price: 24_95, rate: 7 },
    ];
    const reading = await read(
      await renderEInvoice(samplePaper({ lines, cashDiscountDays: 7, cashDiscountPercent: 2 }), format),
    );
    expect(reading).toMatchObject({
      number: "RE-2027-0042",
      issuedOn: "2027-01-02",
      dueOn: "2027-01-16",
      gross: 2909_39,
      due: 2909_39,
      seller: { name: "Nordlicht Software GmbH", street: "Königsbrücker Straße 12", vatId: "DE136695976" },
      buyer: { name: "Acme Maschinenbau GmbH" },
      lines: [
        { quantity: 3, price: 800, net: 2400_00, rate: 19 },
        { description: "R&D <Buch>", net: 49_90, rate: 7 },
      ],
      payment: {
        means: "transfer",
        iban: "DE02120300000000202051",
        cashDiscounts: [{ days: 7, percent: 2 }],
      },
      unsure: [],
    });
  });

  test.each([
    ["cancellation", "384", -2856_00],
    ["credit", "381", 2856_00],
  ])("%s keeps its type and sign", async (kind, typeCode, gross) => {
    const paper = { ...cancellationOf(samplePaper(), "2027-01-05"), kind, number: "43" };
    expect(await read(await renderEInvoice(paper, format))).toMatchObject({
      typeCode,
      gross,
      precedingNumber: "RE-2027-0042",
      unsure: [],
    });
  });
});

describe("another sender's XML", async () => {
  const xml = new TextDecoder().decode(await renderEInvoice(samplePaper(), "xrechnung"));
  const body = xml.replace(/<\?xml.*?\?>/, "");
  const declared = (encoding) => `<?xml version="1.0" encoding="${encoding}"?>${body}`;

  test.each([
    ["other prefixes", Buffer.from(xml.replace(/\bcbc(?=[:=])/g, "ns2").replace(/\bcac(?=[:=])/g, "a"))],
    ["a byte order mark and CRLF", Buffer.from(`\ufeff${xml.replaceAll("\n", "\r\n")}`)],
    ["UTF-16", Buffer.from(`\ufeff${declared("UTF-16")}`, "utf16le")],
    ["Latin-1", Buffer.from(declared("ISO-8859-1"), "latin1")],
    ["a comment first", Buffer.from(`<!-- ${"Lizenz ".repeat(900)} -->${body}`)],
    [
      "a Peppol envelope",
      Buffer.from(`<StandardBusinessDocument><Header/>${body}</StandardBusinessDocument>`),
    ],
  ])("may have %s", async (_, bytes) => {
    expect(await read(bytes)).toMatchObject({
      gross: 2856_00,
      seller: { street: "Königsbrücker Straße 12" },
      unsure: [],
    });
  });

  test("loses a day or a period of discount that no calendar has", async () => {
    const terms =
      "<cac:PaymentTerms><cbc:Note>#SKONTO#TAGE=99999999999#PROZENT=2.00#</cbc:Note></cac:PaymentTerms>";
    const odd = xml.replace(/(?<=IssueDate>)[\d-]{10}/, "9999-12-31").replace("<cac:TaxTotal>", `${terms}$&`);
    const { issuedOn, payment, unsure } = await read(Buffer.from(odd));
    expect([issuedOn, payment.cashDiscounts, unsure]).toEqual([undefined, undefined, ["issuedOn"]]);
  });

  test.each([
    [
      "xmlEntities",
      `<!DOCTYPE Invoice [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]>${body.replace("Beratung", "&b;")}`,
    ],
    ["brokenXml", xml.slice(0, 2000)],
    ["notAnEInvoice", "<Invoice><Kunde>Acme</Kunde></Invoice>"],
    ["notAnEInvoice", "<Order><ID>1</ID></Order>"],
  ])("is refused as %s", async (code, text) => {
    await expect(read(Buffer.from(text))).rejects.toMatchObject({ problems: [{ code }] });
  });
});
