import { cleanJson, refuse } from "@prokura/core/pure";
import type { ReadDocument } from "@prokura/db";
import { electronicFormatIBAN } from "ibantools";
import { cashDiscountsIn } from "../receipts/text/cash-discounts";
import { readCii } from "./cii";
import { doubtsAbout } from "./doubts";
import { envelope, looksLikeEInvoice, roots } from "./looks-like";
import { readUbl } from "./ubl";
import type { StatedInvoice } from "./values";
import { one, parseXml } from "./xml-tree";

export { looksLikeEInvoice };

export function readEInvoice(bytes: Uint8Array): ReadDocument {
  if (!looksLikeEInvoice(bytes)) refuseAsOtherXml();
  const outermost = parseXml(bytes);
  const root =
    (outermost?.name === envelope ? one(outermost, roots.join("|")) : outermost) ?? refuseAsOtherXml();
  const stated = root.name.startsWith("CrossIndustry") ? readCii(root) : readUbl(root);
  if (stated.number === undefined && stated.gross === undefined) refuseAsOtherXml();

  const invoice = { ...stated, payment: tidied(stated) };
  const { tax: _tax, addedToDue: _addedToDue, ...values } = invoice;
  return cleanJson({ readBy: "xml", ...values, unsure: doubtsAbout(invoice) });
}

/** XRechnung's form for cash discounts and interest (BR-DE-18). */
const codedTerm = /#(SKONTO|VERZUG)#TAGE=(\d+)#PROZENT=(\d+(?:\.\d+)?)#(?:BASISBETRAG=-?[\d.]+#)?/g;

function tidied(invoice: StatedInvoice): ReadDocument["payment"] {
  const { iban, terms = "", cashDiscounts = [], ...payment } = invoice.payment;
  const coded = [...terms.matchAll(codedTerm)]
    .filter(([, kind]) => kind === "SKONTO")
    .map(([, , days, percent]) => ({ days: Number(days), percent: Number(percent) }));
  const words = terms.replace(codedTerm, "").trim();
  const discounts =
    [cashDiscounts, coded, cashDiscountsIn(words, invoice.issuedOn)].find((found) => found.length > 0) ?? [];
  const granted = discounts.filter(
    ({ days, percent }) => days >= 0 && days < 1000 && percent > 0 && percent < 100,
  );
  return {
    ...payment,
    iban: electronicFormatIBAN(iban) ?? undefined,
    terms: words || undefined,
    cashDiscounts: granted.length > 0 ? granted : undefined,
  };
}

function refuseAsOtherXml(): never {
  refuse("notAnEInvoice", {
    de: "Diese XML-Datei ist keine E-Rechnung nach XRechnung oder ZUGFeRD. Bitten Sie den Absender um eines dieser Formate oder um ein PDF.",
    en: "This XML file is not an e-invoice in XRechnung or ZUGFeRD. Ask the sender for one of these formats, or for a PDF.",
  });
}
