// ZUGFeRD 1 rests on an earlier edition of CII. Where a step has two names, the second is from there.
import type { ReadDocument, ReadRate } from "@prokura/db";
import { ciiLines, percent } from "./cii-lines";
import {
  cents,
  centsOf,
  day,
  inCurrency,
  joined,
  meansOf,
  number,
  type StatedInvoice,
  text,
  texts,
} from "./values";
import { all, type Element, one } from "./xml-tree";

export function readCii(root: Element): StatedInvoice {
  const header = one(root, "ExchangedDocument|HeaderExchangedDocument");
  const trade = one(root, "SupplyChainTradeTransaction|SpecifiedSupplyChainTradeTransaction");
  const agreement = one(trade, "ApplicableHeaderTradeAgreement|ApplicableSupplyChainTradeAgreement");
  const delivery = one(trade, "ApplicableHeaderTradeDelivery|ApplicableSupplyChainTradeDelivery");
  const settlement = one(trade, "ApplicableHeaderTradeSettlement|ApplicableSupplyChainTradeSettlement");
  const totals = one(
    settlement,
    "SpecifiedTradeSettlementHeaderMonetarySummation|SpecifiedTradeSettlementMonetarySummation",
  );
  const currency = text(settlement, "InvoiceCurrencyCode");
  const total = (name: string): number | undefined => centsOf(inCurrency(all(totals, name), currency));
  return {
    format: formatOf(root),
    typeCode: text(header, "TypeCode"),
    number: text(header, "ID"),
    issuedOn: day(header, "IssueDateTime/DateTimeString", "IssueDateTime"),
    suppliedOn:
      day(settlement, "BillingSpecifiedPeriod/StartDateTime/DateTimeString") ??
      day(delivery, "ActualDeliverySupplyChainEvent/OccurrenceDateTime/DateTimeString"),
    suppliedUntil: day(settlement, "BillingSpecifiedPeriod/EndDateTime/DateTimeString"),
    dueOn: dueDay(all(settlement, "SpecifiedTradePaymentTerms")),
    currency,
    net: total("TaxBasisTotalAmount"),
    tax: total("TaxTotalAmount"),
    gross: total("GrandTotalAmount"),
    prepaid: total("TotalPrepaidAmount") || undefined,
    addedToDue: total("RoundingAmount") ?? 0,
    due: total("DuePayableAmount"),
    precedingNumber: text(settlement, "InvoiceReferencedDocument/IssuerAssignedID"),
    buyerReference: text(agreement, "BuyerReference"),
    orderReference: text(agreement, "BuyerOrderReferencedDocument/IssuerAssignedID|ID"),
    rates: all(settlement, "ApplicableTradeTax").map(rateOf),
    seller: partyOf(one(agreement, "SellerTradeParty")),
    buyer: partyOf(one(agreement, "BuyerTradeParty")),
    lines: ciiLines(trade, settlement),
    notes: texts(header, "IncludedNote/Content"),
    payment: paymentOf(settlement),
  };
}

function formatOf(root: Element): string {
  const context = "ExchangedDocumentContext|SpecifiedExchangedDocumentContext";
  const guideline = text(root, `${context}/GuidelineSpecifiedDocumentContextParameter/ID`) ?? "";
  if (/xrechnung/i.test(guideline)) return "XRechnung (CII)";
  const named = /(minimum|basicwl|basic|comfort|extended)$/i.exec(guideline)?.[1];
  const profile = named?.toUpperCase().replace("WL", " WL") ?? "EN 16931";
  return `ZUGFeRD ${root.name === "CrossIndustryDocument" ? 1 : 2} (${profile})`;
}

function partyOf(party: Element | undefined): ReadDocument["seller"] {
  const [address, contact] = [one(party, "PostalTradeAddress"), one(party, "DefinedTradeContact")];
  const registration = (scheme: string): string | undefined =>
    all(party, "SpecifiedTaxRegistration/ID")
      .find(({ attributes }) => attributes.schemeID === scheme)
      ?.text.trim();
  return {
    name: text(party, "Name"),
    contactName: text(contact, "PersonName", "DepartmentName"),
    email:
      text(contact, "EmailURIUniversalCommunication/URIID") ??
      texts(party, "URIUniversalCommunication/URIID").find((id) => id.includes("@")),
    phone: text(contact, "TelephoneUniversalCommunication/CompleteNumber"),
    street: joined(texts(address, "LineOne", "LineTwo", "LineThree"), ", "),
    postcode: text(address, "PostcodeCode"),
    city: text(address, "CityName"),
    country: text(address, "CountryID"),
    vatId: registration("VA"),
    taxNumber: registration("FC"),
  };
}

function rateOf(tax: Element): ReadRate {
  return {
    rate: number(tax, percent) ?? 0,
    net: cents(tax, "BasisAmount") ?? 0,
    tax: cents(tax, "CalculatedAmount") ?? 0,
    code: text(tax, "CategoryCode"),
    exemptionReason: text(tax, "ExemptionReason", "ExemptionReasonCode"),
  };
}

const discountTerms = "ApplicableTradePaymentDiscountTerms";
const dueDate = "DueDateDateTime/DateTimeString";

/** The day of terms with a cash discount ends the discount, and not the time to pay. */
function dueDay(terms: Element[]): string | undefined {
  const plain = terms.length > 1 ? terms.filter((term) => !one(term, discountTerms)) : terms;
  return plain.map((term) => day(term, dueDate)).find(Boolean);
}

function paymentOf(settlement: Element | undefined): ReadDocument["payment"] {
  const allMeans = all(settlement, "SpecifiedTradeSettlementPaymentMeans");
  const transfer = allMeans.find((means) => text(means, "PayeePartyCreditorFinancialAccount/IBANID"));
  return {
    means: meansOf(allMeans.flatMap((means) => texts(means, "TypeCode"))),
    iban: text(transfer, "PayeePartyCreditorFinancialAccount/IBANID"),
    bic: text(transfer, "PayeeSpecifiedCreditorFinancialInstitution/BICID"),
    accountHolder:
      text(transfer, "PayeePartyCreditorFinancialAccount/AccountName") ??
      text(settlement, "PayeeTradeParty/Name"),
    memo: text(settlement, "PaymentReference"),
    terms: joined(texts(settlement, "SpecifiedTradePaymentTerms/Description")),
    cashDiscounts: all(settlement, `SpecifiedTradePaymentTerms/${discountTerms}`).flatMap((discount) => {
      const [days, percent] = [
        number(discount, "BasisPeriodMeasure"),
        number(discount, "CalculationPercent"),
      ];
      const isInDays = (one(discount, "BasisPeriodMeasure")?.attributes.unitCode ?? "DAY") === "DAY";
      return days !== undefined && percent && isInDays ? [{ days, percent }] : [];
    }),
  };
}
