import { sum } from "@prokura/core/pure";
import type { ReadDocument, ReadLine, ReadRate } from "@prokura/db";
import {
  adjustment,
  cents,
  centsOf,
  day,
  inCurrency,
  isTrue,
  joined,
  meansOf,
  number,
  type StatedInvoice,
  text,
  texts,
  unitPrice,
} from "./values";
import { all, type Element, one } from "./xml-tree";

/** An Invoice or a CreditNote of UBL 2.1. */
export function readUbl(root: Element): StatedInvoice {
  const currency = text(root, "DocumentCurrencyCode");
  const totals = one(root, "LegalMonetaryTotal");
  const forThirdParties = all(root, "PrepaidPayment").map((payment) => cents(payment, "PaidAmount") ?? 0);
  return {
    format: /xrechnung/i.test(text(root, "CustomizationID") ?? "") ? "XRechnung (UBL)" : "UBL",
    typeCode:
      text(root, "InvoiceTypeCode|CreditNoteTypeCode") ?? (root.name === "CreditNote" ? "381" : undefined),
    number: text(root, "ID"),
    issuedOn: day(root, "IssueDate"),
    suppliedOn: day(root, "InvoicePeriod/StartDate", "Delivery/ActualDeliveryDate"),
    suppliedUntil: day(root, "InvoicePeriod/EndDate"),
    dueOn: day(root, "DueDate", "PaymentMeans/PaymentDueDate"),
    currency,
    net: cents(totals, "TaxExclusiveAmount"),
    tax: centsOf(inCurrency(all(root, "TaxTotal/TaxAmount"), currency)),
    gross: cents(totals, "TaxInclusiveAmount"),
    prepaid: cents(totals, "PrepaidAmount") || undefined,
    addedToDue: sum([cents(totals, "PayableRoundingAmount") ?? 0, ...forThirdParties]),
    due: cents(totals, "PayableAmount"),
    precedingNumber: text(root, "BillingReference/InvoiceDocumentReference/ID"),
    buyerReference: text(root, "BuyerReference"),
    orderReference: text(root, "OrderReference/ID"),
    rates: all(root, "TaxTotal/TaxSubtotal")
      .filter((subtotal) => inCurrency(all(subtotal, "TaxAmount"), currency))
      .map(rateOf),
    seller: partyOf(one(root, "AccountingSupplierParty/Party")),
    buyer: partyOf(one(root, "AccountingCustomerParty/Party")),
    lines: [
      ...all(root, "InvoiceLine|CreditNoteLine").map(lineOf),
      ...all(root, "AllowanceCharge").flatMap(adjustmentOf),
    ],
    // A note may begin with the code of its subject (BT-21).
    notes: texts(root, "Note").map((note) => note.replace(/^#[A-Z]{3}#\s*/, "")),
    payment: paymentOf(root),
  };
}

function partyOf(party: Element | undefined): ReadDocument["seller"] {
  const address = one(party, "PostalAddress");
  const registration = (isVat: boolean): string | undefined =>
    text(
      all(party, "PartyTaxScheme").find((scheme) => (text(scheme, "TaxScheme/ID") === "VAT") === isVat),
      "CompanyID",
    );
  return {
    name: text(party, "PartyLegalEntity/RegistrationName", "PartyName/Name"),
    contactName: text(party, "Contact/Name"),
    email: text(party, "Contact/ElectronicMail") ?? texts(party, "EndpointID").find((id) => id.includes("@")),
    phone: text(party, "Contact/Telephone"),
    street: joined(texts(address, "StreetName", "AdditionalStreetName", "AddressLine/Line"), ", "),
    postcode: text(address, "PostalZone"),
    city: text(address, "CityName"),
    country: text(address, "Country/IdentificationCode"),
    vatId: registration(true),
    taxNumber: registration(false),
  };
}

function rateOf(subtotal: Element): ReadRate {
  return {
    rate: number(subtotal, "TaxCategory/Percent") ?? 0,
    net: cents(subtotal, "TaxableAmount") ?? 0,
    tax: cents(subtotal, "TaxAmount") ?? 0,
    code: text(subtotal, "TaxCategory/ID"),
    exemptionReason: text(subtotal, "TaxCategory/TaxExemptionReason", "TaxCategory/TaxExemptionReasonCode"),
  };
}

function lineOf(line: Element): ReadLine {
  const quantity = "InvoicedQuantity|CreditedQuantity";
  return {
    description: joined(texts(line, "Item/Name", "Item/Description", "Note")) ?? "",
    quantity: number(line, quantity),
    unitCode: one(line, quantity)?.attributes.unitCode,
    price: unitPrice(number(line, "Price/PriceAmount"), number(line, "Price/BaseQuantity")),
    net: cents(line, "LineExtensionAmount") ?? 0,
    rate: number(line, "Item/ClassifiedTaxCategory/Percent"),
  };
}

function adjustmentOf(element: Element): ReadLine[] {
  return adjustment(
    isTrue(text(element, "ChargeIndicator")),
    cents(element, "Amount"),
    text(element, "AllowanceChargeReason", "AllowanceChargeReasonCode"),
    number(element, "TaxCategory/Percent"),
  );
}

function paymentOf(root: Element): ReadDocument["payment"] {
  const account = one(root, "PaymentMeans/PayeeFinancialAccount");
  return {
    means: meansOf(texts(root, "PaymentMeans/PaymentMeansCode")),
    iban: text(account, "ID"),
    bic: text(account, "FinancialInstitutionBranch/ID", "FinancialInstitutionBranch/FinancialInstitution/ID"),
    accountHolder: text(account, "Name") ?? text(root, "PayeeParty/PartyName/Name"),
    memo: text(root, "PaymentMeans/PaymentID"),
    terms: joined(texts(root, "PaymentTerms/Note")),
  };
}
