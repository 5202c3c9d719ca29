import { sum } from "@prokura/core/pure";
import type { ReadField } from "@prokura/db";
import { isValidIBAN } from "ibantools";
import { bearsItsTax } from "../receipts/arithmetic";
import type { StatedInvoice } from "./values";

/** What an e-invoice lacks, or states at odds with itself. Its values stay as they are. */
export function doubtsAbout(invoice: StatedInvoice): ReadField[] {
  const { iban } = invoice.payment;
  const isUnsure: [ReadField, boolean][] = [
    ["merchant", !invoice.seller.name],
    ["reference", !invoice.number],
    ["issuedOn", !invoice.issuedOn],
    ["currency", !/^[A-Z]{3}$/.test(invoice.currency ?? "")],
    ["gross", !totalsAddUp(invoice)],
    ["rates", !ratesAddUp(invoice)],
    ["iban", iban !== undefined && !isValidIBAN(iban)],
  ];
  return isUnsure.filter(([, unsure]) => unsure).map(([field]) => field);
}

/** BR-CO-13, BR-CO-15 and BR-CO-16. The smallest profiles have no amounts on lines, and name no prepayment. */
function totalsAddUp({
  net,
  tax,
  gross,
  prepaid = 0,
  addedToDue,
  due,
  lines,
  rates,
}: StatedInvoice): boolean {
  if (net === undefined || gross === undefined) return false;
  const isItemised = lines.some((line) => !line.isAdjustment && line.net !== 0);
  return (
    net + (tax ?? sum(rates.map((rate) => rate.tax))) === gross &&
    (!isItemised || sum(lines.map((line) => line.net)) === net) &&
    (due === undefined || rates.length === 0 || gross - prepaid + addedToDue === due)
  );
}

/** Stricter than BR-CO-17, which lets the tax be off by a whole euro. Tax that was rounded line by line passes. */
function ratesAddUp({ net, tax, lines, rates }: StatedInvoice): boolean {
  return (
    rates.length > 0 &&
    rates.every((rate) => bearsItsTax(rate, Math.max(1, Math.ceil(lines.length / 2)))) &&
    sum(rates.map((rate) => rate.net)) === net &&
    (tax === undefined || sum(rates.map((rate) => rate.tax)) === tax)
  );
}
