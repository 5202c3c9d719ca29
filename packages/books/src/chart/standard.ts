import type { Chart, Posting } from "@prokura/db";
import { accountsByCase, generalAccounts, type StandardAccount, specialAccounts } from "./standard-accounts";

export { type StandardAccount, specialAccounts };

export type Placed = Pick<Posting, "account"> & Partial<Pick<Posting, "taxCase" | "rate">>;

/** Each number once. */
export const standardAccounts: StandardAccount[] = [
  ...new Map(
    [...Object.values(generalAccounts), ...accountsByCase, ...Object.values(specialAccounts)].map((one) => [
      one.numbers.skr03,
      one,
    ]),
  ).values(),
];

/** The account of SKR03 and SKR04 that a posting, or a sum of them, goes to. Compare results by their numbers. */
export function standardAccountOf({ account, taxCase, rate }: Placed, isCompany = false): StandardAccount {
  if (account === "private" && isCompany) return specialAccounts.shareholder;
  const fits = (one: StandardAccount): boolean =>
    one.account === account && one.taxCase === taxCase && (one.rate ?? rate) === rate;
  return accountsByCase.find(fits) ?? generalAccounts[account];
}

/** How many numbers, from the general one on, are kept for the company's bank accounts and tills. */
const moneyAccountSpan = { bank: 90, cash: 30 };

/** The bank account or till at that place in the order of opening. Undefined once the numbers have run out. */
export function moneyAccountNumber(kind: "bank" | "cash", at: number, chart: Chart): number | undefined {
  if (at >= moneyAccountSpan[kind]) return undefined;
  // The charts count them in tens. Those in between follow.
  const tens = moneyAccountSpan[kind] / 10;
  return generalAccounts[kind].numbers[chart] + (at % tens) * 10 + Math.floor(at / tens);
}

/** Four digits, as the charts print it: 0490. */
export function accountNumberText(number: number): string {
  return String(number).padStart(4, "0");
}
