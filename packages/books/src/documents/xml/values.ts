import type { Cents } from "@prokura/core";
import type { Paper, VatRate } from "@prokura/db";
import { treatments } from "../../paper";

/** Elements by their UBL names, as @e-invoice-eu/core takes them for either syntax. */
export type Elements = Record<string, unknown>;

export const vatScheme = { "cac:TaxScheme": { "cbc:ID": "VAT" } };

export function amounts(currency: string, byName: Record<string, Cents>): Elements {
  const entries = Object.entries(byName).flatMap(([name, cents]) => [
    [`cbc:${name}`, (cents / 100).toFixed(2)],
    [`cbc:${name}@currencyID`, currency],
  ]);
  return Object.fromEntries(entries);
}

/** What is outside the scope of VAT has no rate (BR-O-05, BR-O-06). */
export function taxCategory({ treatment }: Paper, rate: VatRate): Elements {
  const { category } = treatments[treatment];
  return { "cbc:ID": category, "cbc:Percent": category === "O" ? undefined : `${rate}`, ...vatScheme };
}

export function allowance(paper: Paper, percent: number, base: Cents, amount: Cents): Elements {
  return {
    "cbc:ChargeIndicator": "false",
    "cbc:AllowanceChargeReasonCode": "95",
    "cbc:AllowanceChargeReason": { de: "Rabatt", en: "Discount" }[paper.language],
    "cbc:MultiplierFactorNumeric": `${percent}`,
    ...amounts(paper.currency, { Amount: amount, BaseAmount: base }),
  };
}
