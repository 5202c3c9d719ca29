import { isNamed, nameWords } from "../../outlays/names";
import { anyOf } from "../known/phrases";
import { byCapitalWords, outlayIn, payIn } from "./by-insider";
import type { Clues } from "./clues";
import { type Business, type Creditor, isCompany } from "./knowledge";
import { categoryOf, type Verdict, whole } from "./verdict";

const repaidIn = anyOf("*erstattung*|Rückzahlung|ausgelegt|verauslagt|vorgestreckt|Reimburse*|Repayment");

export function creditorOf({ isOut, who }: Clues, { creditors = [] }: Business): Creditor | undefined {
  return isOut ? creditors.find(({ name }) => isNamed(who, name)) : undefined;
}

/** What goes to someone who paid privately pays them back, whatever its memo says was bought: that is booked already. */
export function byCreditor(clues: Clues, business: Business, { name, owed }: Creditor): Verdict | undefined {
  const capital = categoryOf(byCapitalWords(clues, business));
  const isOther =
    capital && capital !== "private" && capital !== "shareCapital" && capital !== "securityDeposit";
  if (payIn(clues.text) || isOther) return undefined;
  const { amount } = clues.payment;
  const saysSo = Boolean(outlayIn(clues.text) ?? repaidIn(clues.text));
  // A first name alone may be anybody's.
  const isWithin = nameWords(name).length > 1 ? -amount <= owed : -amount === owed;
  return {
    parts: whole(amount, "private"),
    reason: { by: "repayment", name },
    isSure: isWithin || (saysSo && !isCompany(business)),
  };
}
