import type { Cents, Text } from "@prokura/core";
import { corporateTax, incomeTax, profitTaxLaw, surchargeOnIncomeTax, tradeTax } from "./law";

export interface Taxpayer {
  kind: "company" | "soleTrader" | "freelancer";
  tradeTaxRate: number;
  /** Taxable in the same year, after all deductions. Its own tax is taken to be paid. */
  otherIncome: Cents;
  isJoint: boolean;
}

export const taxNames = {
  corporateTax: { de: "Körperschaftsteuer", en: "Corporate tax" },
  incomeTax: { de: "Einkommensteuer", en: "Income tax" },
  tradeTaxCredit: { de: "Angerechnete Gewerbesteuer (§ 35 EStG)", en: "Credit for trade tax (§ 35 EStG)" },
  surcharge: { de: "Solidaritätszuschlag", en: "Solidarity surcharge" },
  tradeTax: { de: "Gewerbesteuer", en: "Trade tax" },
} satisfies Record<string, Text>;

/** They add up to what the profit costs. The credit is negative. */
export type Taxes = Partial<Record<keyof typeof taxNames, Cents>>;

export function taxesOn(profit: Cents, year: number, taxpayer: Taxpayer): Taxes {
  const { kind, tradeTaxRate, otherIncome, isJoint } = taxpayer;
  const gain = Math.max(0, profit);
  const trade = tradeTax(kind === "freelancer" ? 0 : gain, tradeTaxRate, year, kind !== "company");
  if (kind === "company") {
    const { tax, surcharge } = corporateTax(gain, year);
    return { corporateTax: tax, surcharge, tradeTax: trade.tax };
  }
  const [onAll, onOther] = [
    incomeTax(gain + otherIncome, year, isJoint),
    incomeTax(otherIncome, year, isJoint),
  ];
  // § 35(1) EStG: no more than the trade tax paid, nor than the trade's share of the income tax.
  const share = gain && Math.floor(onAll * (gain / (gain + Math.max(0, otherIncome))));
  const credit = Math.min(trade.base * profitTaxLaw.creditTimes, trade.tax, share);
  const surcharge =
    surchargeOnIncomeTax(onAll - credit, year, isJoint) - surchargeOnIncomeTax(onOther, year, isJoint);
  return kind === "freelancer"
    ? { incomeTax: onAll - onOther, surcharge }
    : { incomeTax: onAll - onOther, tradeTaxCredit: 0 - credit, surcharge, tradeTax: trade.tax };
}
