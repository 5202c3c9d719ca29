import { bookkeepingLaw } from "@prokura/accounts/law";
import type { Cents } from "@prokura/core";

/** In euros, as the statutes have them. Each list is newest first. */
export const profitTaxLaw = {
  asOf: "2026-08-19",
  /** § 32a(1) EStG. Above `from`, the tax is (a·y + b)·y + c, with y in ten thousands above it. */
  tariffs: [
    {
      since: 2026,
      progressive: [
        { from: 12_348, to: 17_799, a: 914.51, b: 1400, c: 0 },
        { from: 17_799, to: 69_878, a: 173.1, b: 2397, c: 1034.87 },
      ],
      linear: [
        { from: 277_825, percent: 45, less: 19_470.38 },
        { from: 69_878, percent: 42, less: 11_135.63 },
      ],
      /** § 3(3) SolZG, for one person. */
      freeOfSurcharge: 20_350,
    },
  ],
  /** § 23(1) KStG */
  corporateRates: [
    { since: 2032, percent: 10 },
    { since: 2031, percent: 11 },
    { since: 2030, percent: 12 },
    { since: 2029, percent: 13 },
    { since: 2028, percent: 14 },
    { since: 2008, percent: 15 },
  ],
  /** § 16(4) GewStG */
  leastTradeTaxRates: [
    { since: 2027, percent: 280 },
    { since: 2004, percent: 200 },
  ],
  /** § 4 SolZG, and what it may take of the tax above the free amount. */
  surchargePermille: 55,
  phaseInPermille: 119,
  /** § 11(2) GewStG */
  tradeBasePermille: 35,
  /** § 35(1) EStG */
  creditTimes: 4,
} as const;

/** Before the oldest, the oldest is the nearest there is. */
export function inForce<Rule extends { since: number }>(
  rules: readonly [Rule, ...Rule[]],
  year: number,
): Rule {
  return rules.find(({ since }) => since <= year) ?? rules.at(-1) ?? rules[0];
}

const roundedDown = (amount: Cents, step: Cents): Cents => Math.floor(amount / step) * step;
const permille = (amount: Cents, rate: number): Cents => Math.floor((amount * rate) / 1000);

/** With splitting for a joint assessment (§ 32a(5) EStG). */
export function incomeTax(income: Cents, year: number, isJoint = false): Cents {
  if (isJoint) return 2 * incomeTax(income / 2, year);
  const { progressive, linear } = inForce(profitTaxLaw.tariffs, year);
  const euros = Math.floor(income / 100);
  const top = linear.find(({ from }) => euros > from);
  if (top) return roundedDown(euros * top.percent - Math.round(top.less * 100), 100);
  const zone = progressive.find(({ from, to }) => euros > from && euros <= to);
  if (!zone) return 0;
  const y = (euros - zone.from) / 10_000;
  return Math.floor((zone.a * y + zone.b) * y + zone.c) * 100;
}

export function surchargeOnIncomeTax(tax: Cents, year: number, isJoint: boolean): Cents {
  const free = inForce(profitTaxLaw.tariffs, year).freeOfSurcharge * (isJoint ? 200 : 100);
  const { surchargePermille, phaseInPermille } = profitTaxLaw;
  return Math.min(permille(tax, surchargePermille), permille(Math.max(0, tax - free), phaseInPermille));
}

export function corporateTax(profit: Cents, year: number): { tax: Cents; surcharge: Cents } {
  const { percent } = inForce<{ since: number; percent: number }>(profitTaxLaw.corporateRates, year);
  const tax = roundedDown(Math.floor(Math.max(0, profit) / 100) * percent, 100);
  return { tax, surcharge: permille(tax, profitTaxLaw.surchargePermille) };
}

/** § 11 GewStG. Only a person has the allowance. */
export function tradeTax(
  profit: Cents,
  rate: number,
  year: number,
  isPerson: boolean,
): { base: Cents; tax: Cents } {
  const earnings = roundedDown(profit, 100_00) - (isPerson ? bookkeepingLaw.tradeTaxAllowance : 0);
  const base = roundedDown(permille(Math.max(0, earnings), profitTaxLaw.tradeBasePermille), 100);
  const least = inForce<{ since: number; percent: number }>(profitTaxLaw.leastTradeTaxRates, year).percent;
  return { base, tax: (base / 100) * Math.max(rate, least) };
}
