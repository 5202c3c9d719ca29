import { createCanvas } from "@napi-rs/canvas";
import { zipSync } from "fflate";
import PDFDocument from "pdfkit";

// Files as people drop them. Every business in them is invented.

const amount = (name, value) => `<cbc:${name} currencyID="EUR">${value.toFixed(2)}</cbc:${name}>`;

/** An XRechnung over 100 € and 19% VAT, to be paid by transfer, unless said. */
export function eInvoice({
  number = "NL-4711",
  seller = "Nordlicht Hosting GmbH",
  buyer = "Elbwabe GmbH",
  date = "2026-11-02",
  net = 100,
  means = 58,
  type = 380,
  item = "Server im November",
} = {}) {
  const [tax, gross] = [net * 0.19, net * 1.19];
  const vat =
    "<cbc:ID>S</cbc:ID><cbc:Percent>19</cbc:Percent><cac:TaxScheme><cbc:ID>VAT</cbc:ID></cac:TaxScheme>";
  const party = (name, street) => `<cac:Party>
    <cac:PostalAddress><cbc:StreetName>${street}</cbc:StreetName><cbc:CityName>Kiel</cbc:CityName><cbc:PostalZone>24103</cbc:PostalZone>
      <cac:Country><cbc:IdentificationCode>DE</cbc:IdentificationCode></cac:Country></cac:PostalAddress>
    <cac:PartyLegalEntity><cbc:RegistrationName>${name}</cbc:RegistrationName></cac:PartyLegalEntity></cac:Party>`;
  const ubl = "urn:oasis:names:specification:ubl:schema:xsd";
  return Buffer.from(`<?xml version="1.0" encoding="UTF-8"?>
<Invoice xmlns="${ubl}:Invoice-2" xmlns:cac="${ubl}:CommonAggregateComponents-2" xmlns:cbc="${ubl}:CommonBasicComponents-2">
  <cbc:CustomizationID>urn:cen.eu:en16931:2017#compliant#urn:xeinkauf.de:kosit:xrechnung_3.0</cbc:CustomizationID>
  <cbc:ID>${number}</cbc:ID><cbc:IssueDate>${date}</cbc:IssueDate><cbc:InvoiceTypeCode>${type}</cbc:InvoiceTypeCode>
  <cbc:DocumentCurrencyCode>EUR</cbc:DocumentCurrencyCode>
  <cac:AccountingSupplierParty>${party(seller, "Am Kai 3")}</cac:AccountingSupplierParty>
  <cac:AccountingCustomerParty>${party(buyer, "Wabenweg 1")}</cac:AccountingCustomerParty>
  <cac:PaymentMeans><cbc:PaymentMeansCode>${means}</cbc:PaymentMeansCode>
    <cac:PayeeFinancialAccount><cbc:ID>DE89370400440532013000</cbc:ID></cac:PayeeFinancialAccount></cac:PaymentMeans>
  <cac:TaxTotal>${amount("TaxAmount", tax)}
    <cac:TaxSubtotal>${amount("TaxableAmount", net)}${amount("TaxAmount", tax)}<cac:TaxCategory>${vat}</cac:TaxCategory></cac:TaxSubtotal></cac:TaxTotal>
  <cac:LegalMonetaryTotal>${amount("LineExtensionAmount", net)}${amount("TaxExclusiveAmount", net)}${amount("TaxInclusiveAmount", gross)}${amount("PayableAmount", gross)}</cac:LegalMonetaryTotal>
  <cac:InvoiceLine><cbc:ID>1</cbc:ID><cbc:InvoicedQuantity unitCode="MON">1</cbc:InvoicedQuantity>${amount("LineExtensionAmount", net)}
    <cac:Item><cbc:Name>${item}</cbc:Name><cac:ClassifiedTaxCategory>${vat}</cac:ClassifiedTaxCategory></cac:Item>
    <cac:Price>${amount("PriceAmount", net)}</cac:Price></cac:InvoiceLine>
</Invoice>`);
}

export const tillLines = [
  "Papier Quendel GmbH",
  "Marktplatz 4, 01067 Dresden",
  "Kopierpapier        23,80 A",
  "SUMME EUR           23,80",
  "MwSt   Netto  Steuer  Brutto",
  "A 19%  20,00    3,80   23,80",
  "Datum 03.11.2026 14:05",
];

/** With a text layer, in a font that it does not embed. */
export async function pdf(lines: string[], options = {}) {
  const document = new PDFDocument({ size: "A5", ...options });
  for (const line of lines) document.font("Courier").text(line);
  document.end();
  return Buffer.concat(await document.toArray());
}

export function blankPhoto() {
  const canvas = createCanvas(600, 800);
  Object.assign(canvas.getContext("2d"), { fillStyle: "#f4f1ea" }).fillRect(0, 0, 600, 800);
  return canvas.toBuffer("image/jpeg");
}

/** Each row is `day;party;memo;amount`. */
export const statement = (...rows: string[]) =>
  Buffer.from(["Buchungstag;Empfänger;Verwendungszweck;Betrag", ...rows].join("\r\n"));

export const zip = (files: Record<string, Uint8Array>) => Buffer.from(zipSync(files));
