import type { InvoiceFormat, Paper } from "@prokura/db";
import { asStated } from "../../paper/layout/as-stated";
import { correctionRemark, depositRemark, exchangeRemark } from "../../paper/layout/remarks";
import { present } from "../../paper/layout/voice";
import { invoiceLines } from "./lines";
import { addressOf, buyerParty, sellerParty } from "./parties";
import { paymentOf, taxOf, totalsIn } from "./settlement";
import type { Elements } from "./values";

/** UNTDID 1001, of which XRechnung allows a few (BR-DE-17). */
const typeCodes: Partial<Record<Paper["kind"], string>> = {
  invoice: "380",
  deposit: "326",
  final: "380",
  cancellation: "384",
  credit: "381",
};

/** Subjects are of UNTDID 4451: general, tax and regulatory. UBL has them in the text, CII beside it. */
function notesOf(paper: Paper, format: InvoiceFormat): Elements {
  const notes = Object.entries({
    AAI: [paper.subject, correctionRemark(paper), paper.intro, depositRemark(paper), paper.closing],
    TXD: [exchangeRemark(paper)],
    REG: [paper.seller.footer],
  }).flatMap(([subject, texts]) => present(texts).map((text) => ({ subject, text })));
  if (format === "xrechnung") return { "cbc:Note": notes.map(({ subject, text }) => `#${subject}#${text}`) };
  return {
    "cbc:Note": notes.map(({ text }) => text),
    "x-cii:SubjectCode": notes.map(({ subject }) => subject),
  };
}

function referencesOf({ corrects, deposits }: Paper, format: InvoiceFormat): Elements[] {
  const earlier = corrects ? [corrects] : deposits;
  // CII D16B has room for one. The lines name every deposit.
  return (format === "zugferd" ? earlier.slice(-1) : earlier).map(({ number, issuedOn }) => ({
    "cac:InvoiceDocumentReference": { "cbc:ID": number, "cbc:IssueDate": issuedOn },
  }));
}

function supplyOf({ suppliedFrom, suppliedUntil, treatment, buyer }: Paper): Elements {
  const day = suppliedUntil ? undefined : suppliedFrom;
  // Goods that go to another member state must say which (BR-IC-12).
  const location = treatment === "euGoods" ? { "cac:Address": addressOf(buyer) } : undefined;
  return {
    "cac:InvoicePeriod": suppliedUntil && { "cbc:StartDate": suppliedFrom, "cbc:EndDate": suppliedUntil },
    "cac:Delivery": (day || location) && { "cbc:ActualDeliveryDate": day, "cac:DeliveryLocation": location },
  };
}

/** The paper in the terms of EN 16931. */
export function invoiceData(given: Paper, format: InvoiceFormat): Elements {
  const paper = asStated(given);
  return {
    "cbc:ID": paper.number,
    "cbc:IssueDate": paper.issuedOn,
    "cbc:InvoiceTypeCode": typeCodes[paper.kind],
    ...notesOf(paper, format),
    "cbc:DocumentCurrencyCode": paper.currency,
    "cbc:BuyerReference": paper.buyerReference,
    "cac:OrderReference": paper.orderReference && { "cbc:ID": paper.orderReference },
    "cac:BillingReference": referencesOf(paper, format),
    "cac:AccountingSupplierParty": { "cac:Party": sellerParty(paper) },
    "cac:AccountingCustomerParty": { "cac:Party": buyerParty(paper) },
    ...supplyOf(paper),
    ...paymentOf(paper),
    ...taxOf(paper),
    ...totalsIn(paper),
    "cac:InvoiceLine": invoiceLines(paper),
  };
}
