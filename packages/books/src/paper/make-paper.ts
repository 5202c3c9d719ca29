import { addDays, type Day } from "@prokura/core/pure";
import type { Buyer, Deposit, Paper, Terms } from "@prokura/db";
import { suppliedInMonthOf } from "./months";
import { buyerOf, type ClientFacts, type CompanyFacts, type SettingFacts, sellerOf } from "./parties";
import { totalsOf } from "./totals";
import { usualTreatment } from "./treatments";

export const usualPaymentDays = 14;
export const usualOfferDays = 30;

/** Rows will do as they are. */
export interface PaperSources {
  kind: Paper["kind"];
  terms: Terms;
  /** Absent in an editor where none is chosen yet. */
  client?: ClientFacts;
  company: CompanyFacts;
  settings: SettingFacts;
  deposits?: Deposit[];
  number?: string;
  /** The date of a document whose terms give none. */
  today: Day;
}

/** What a document says if it is issued today: its terms, and whatever follows from client and settings. */
export function makePaper(sources: PaperSources): Paper {
  const { kind, terms, client = {}, company, settings, deposits = [], number, today } = sources;
  const [seller, buyer] = [sellerOf(company, settings), buyerOf(client)];
  const { issuedOn = today, currency = "EUR" } = terms;
  const treatment = terms.treatment ?? usualTreatment(seller, buyer, terms.supplies);
  const paymentDays = terms.paymentDays ?? client.paymentDays ?? settings.paymentDays ?? usualPaymentDays;
  const paper: Paper = {
    ...terms,
    ...supplyOf(kind, terms, issuedOn),
    kind,
    number,
    language: client.language ?? "de",
    treatment,
    exemptionReason: treatment === "exempt" ? terms.exemptionReason : undefined,
    currency,
    exchangeRate: currency === "EUR" ? undefined : terms.exchangeRate,
    issuedOn,
    paymentDays,
    dueOn: kind === "offer" ? undefined : addDays(issuedOn, paymentDays),
    validUntil: kind === "offer" ? (terms.validUntil ?? addDays(issuedOn, usualOfferDays)) : undefined,
    buyerReference: terms.buyerReference ?? client.buyerReference ?? usualReference(buyer),
    seller,
    buyer,
    deposits,
    totals: totalsOf({ ...terms, treatment, deposits }),
  };
  // As it will come back from the database, without the keys that hold nothing.
  return JSON.parse(JSON.stringify(paper));
}

/** An offer and a deposit invoice come before the supply, and need not date it. */
function supplyOf(
  kind: Paper["kind"],
  { suppliedFrom, suppliedUntil }: Terms,
  issuedOn: Day,
): Partial<Paper> {
  if (suppliedFrom === suppliedUntil && suppliedFrom) return { suppliedUntil: undefined };
  if (suppliedFrom || suppliedUntil || kind === "offer" || kind === "deposit") return {};
  return { ...suppliedInMonthOf(issuedOn), isSupplyAssumed: true };
}

/** XRechnung wants a reference. The client's number will do, but an authority routes by its Leitweg-ID. */
function usualReference({ kind, number }: Buyer): string | undefined {
  return kind === "authority" ? undefined : number?.toString();
}
