import { type Cents, type Day, sum } from "@prokura/core/pure";
import type { Account, Category, ManualLine } from "@prokura/db";
import type { NewPosting } from "../ledger/open-item";
import { plainPosting, postShares, sharesOfParts } from "../ledger/part-shares";
import { places } from "../reports/places";

/** No payment lands on these. They only say to which time a cost or an income belongs, which § 11 EStG does not ask. */
const accruals: readonly Account[] = [
  "provisions",
  "prepaidExpenses",
  "deferredIncome",
  "otherReceivables",
  "otherPayables",
  "stock",
  "badDebts",
  "retainedEarnings",
  "capitalOwed",
];

type Line = Pick<ManualLine, "account" | "amount">;

const isAccrual = ({ account }: Pick<Line, "account">): boolean => accruals.includes(account);
const countsByCash = ({ account }: Line): boolean => places[account].cash !== undefined;

/** Any other entry restates a payment, or stands for one that was made privately. */
export function isUnpaid(lines: readonly Pick<Line, "account">[]): boolean {
  return lines.some(isAccrual);
}

export function totalOn(side: "debit" | "credit", lines: readonly Pick<Line, "amount">[]): Cents {
  return sum(lines.map(({ amount }) => Math.max(0, side === "debit" ? amount : 0 - amount)));
}

/** Some of its costs or income are accrued and some are not, and nothing says which. */
export function isPartlyPaid(lines: readonly Line[]): boolean {
  const [accrued, counted] = [lines.filter(isAccrual), lines.filter(countsByCash)];
  return (
    accrued.length > 0 &&
    (totalOn("debit", counted) > totalOn("credit", accrued) ||
      totalOn("credit", counted) > totalOn("debit", accrued))
  );
}

function postLine(line: ManualLine, taxedOn: Day, paidOn: Day | undefined): NewPosting[] {
  const { account, amount, own, vat, smallBusiness } = line;
  const whole = { amount, original: amount };
  if (vat) {
    const part = { category: account as Category, amount, own, vat, smallBusiness };
    return postShares(sharesOfParts([part], whole), { taxedOn, paidOn });
  }
  const cashOn = (countsByCash(line) && paidOn) || null;
  return [{ ...plainPosting(account, whole), ...(own && { ownAccountId: own.id }), cashOn }];
}

/** A line with VAT is posted as the part of a transaction would be. */
export function postManualEntry(bookedOn: Day, lines: readonly ManualLine[]): NewPosting[] {
  const paidOn = isUnpaid(lines) ? undefined : bookedOn;
  // A meal is cut to its 70 % like any other, unless the entry does that itself.
  const cutsMeals = !lines.some(({ account }) => account === "undeductedMeals");
  return lines.flatMap((line) =>
    postLine(cutsMeals && line.account === "meals" ? { vat: "none", ...line } : line, bookedOn, paidOn),
  );
}
