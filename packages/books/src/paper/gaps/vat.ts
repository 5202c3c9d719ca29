import { countryName } from "@prokura/core/pure";
import type { Paper, Treatment } from "@prokura/db";
import { isEuVatId, regionOf } from "../regions";
import { treatments } from "../treatments";
import { type Gap, gap } from "./gap";

const withinEu: Treatment[] = ["euService", "euGoods"];
const betweenBusinesses: Treatment[] = [...withinEu, "domesticReverseCharge"];
const closedToSmallBusiness: Treatment[] = ["domestic", "domesticReverseCharge", "euGoods", "export"];

/** Why the treatment cannot apply to these two parties. */
function contradiction({ treatment, seller, buyer }: Paper): Gap | undefined {
  const { label } = treatments[treatment];
  const unfit = (code: string, de: string, en: string): Gap =>
    gap(
      code,
      "terms.treatment",
      `„${label.de}“ passt nicht: ${de} Wählen Sie eine andere Umsatzsteuer-Regel.`,
      `“${label.en}” does not fit: ${en} Choose another VAT treatment.`,
    );
  if (seller.smallBusiness && closedToSmallBusiness.includes(treatment)) {
    return unfit(
      "notForSmallBusiness",
      "Laut Ihren Einstellungen sind Sie Kleinunternehmer.",
      "your settings say that you are a Kleinunternehmer.",
    );
  }
  if (seller.smallBusiness === false && treatment === "smallBusiness") {
    return unfit(
      "notSmallBusiness",
      "Laut Ihren Einstellungen sind Sie kein Kleinunternehmer.",
      "your settings say that you are not a Kleinunternehmer.",
    );
  }
  if (buyer.kind === "consumer" && betweenBusinesses.includes(treatment)) {
    return unfit("notForConsumers", "Der Kunde ist eine Privatperson.", "the client is a consumer.");
  }
  const region = regionOf(buyer, treatment === "euGoods" || treatment === "export" ? "goods" : "services");
  const country = countryName(buyer.country);
  if (withinEu.includes(treatment) && region !== "eu") {
    return unfit(
      "clientNotInEu",
      `Das gilt nur für andere EU-Staaten, und das Land des Kunden ist ${country.de}.`,
      `it is only for other EU states, and the client's country is ${country.en}.`,
    );
  }
  // A client from anywhere may have goods sent out of the EU, so an export is only warned of.
  if (treatment === "nonEuService" && region !== "world") {
    return unfit(
      "clientInEu",
      `Das Land des Kunden ist ${country.de}.`,
      `the client's country is ${country.en}.`,
    );
  }
  return undefined;
}

/** § 14(4) no. 8 and § 14a UStG; BR-AE-02, BR-IC-02, BR-G-02 and BR-E-10. */
export function* vatGaps(paper: Paper): Iterable<Gap> {
  const { kind, treatment, seller, buyer, exemptionReason } = paper;
  const contradicted = contradiction(paper);
  if (contradicted) yield contradicted;
  if (contradicted || kind === "offer") return;
  if ([...withinEu, "export"].includes(treatment) && !seller.vatId) {
    yield gap(
      "sellerVatId",
      "company.vatId",
      "Für diese Rechnung ins Ausland brauchen Sie eine eigene USt-IdNr. Das Bundeszentralamt für Steuern vergibt sie kostenlos.",
      "This invoice abroad needs your own VAT ID. The Federal Central Tax Office issues one free of charge.",
    );
  }
  // BR-O-02 forbids the VAT ID here, and BR-CO-26 wants the seller identified.
  if (treatment === "nonEuService" && seller.vatId && !seller.taxNumber) {
    yield gap(
      "sellerTaxNumber",
      "company.taxNumber",
      "Geben Sie Ihre Steuernummer an. Eine E-Rechnung über eine nicht steuerbare Leistung darf keine USt-IdNr. nennen.",
      "Enter your tax number (Steuernummer). An e-invoice for a service outside the scope of VAT may not name a VAT ID.",
    );
  }
  if (withinEu.includes(treatment) && !isEuVatId(buyer.vatId)) {
    yield gap(
      "buyerVatId",
      "client.vatId",
      "Geben Sie die USt-IdNr. an, die ein anderer EU-Staat dem Kunden erteilt hat (§ 14a UStG).",
      "Enter the VAT ID that another EU state has given the client (§ 14a UStG).",
    );
  }
  if (treatment === "domesticReverseCharge" && !buyer.vatId) {
    yield gap(
      "buyerVatId",
      "client.vatId",
      "Geben Sie die USt-IdNr. des Kunden an. Eine E-Rechnung mit Reverse Charge muss sie nennen.",
      "Enter the client's VAT ID. An e-invoice with reverse charge must name it.",
    );
  }
  if (treatment === "exempt" && !exemptionReason) {
    yield gap(
      "exemptionReason",
      "terms.exemptionReason",
      "Nennen Sie den Grund der Steuerbefreiung, etwa „Heilbehandlung, § 4 Nr. 14 UStG“.",
      "Give the reason for the exemption, such as “medical treatment, § 4 no. 14 UStG”.",
    );
  }
}
