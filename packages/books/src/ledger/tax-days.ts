import { addDays, type Day } from "@prokura/core";
import type { Bill, Paper, Posting } from "@prokura/db";
import { monthStart } from "../paper/months";

export function later(one: Day, other: Day = one): Day {
  return one > other ? one : other;
}

export function isInEarlierMonth(one: Day, other: Day): boolean {
  return one.slice(0, 7) < other.slice(0, 7);
}

export function supplyDayOf({ suppliedUntil, suppliedFrom, issuedOn }: Paper): Day {
  return suppliedUntil ?? suppliedFrom ?? issuedOn;
}

/** Sales to EU businesses are reported whether or not they are paid, under Ist too (§ 18b UStG). */
export function ignoresPayment({ treatment }: Paper): boolean {
  return treatment === "euService" || treatment === "euGoods";
}

function byMonthAfter(suppliedOn: Day, issuedOn: Day): Day {
  const latest = addDays(monthStart(suppliedOn, 2), -1);
  return isInEarlierMonth(latest, issuedOn) ? latest : issuedOn;
}

/** § 13(1) no. 1 a UStG. Goods to an EU business follow their invoice, up to the month after the supply (§ 18b). */
export function taxDayOf(paper: Paper): Day {
  const suppliedOn = supplyDayOf(paper);
  return paper.treatment === "euGoods" ? byMonthAfter(suppliedOn, paper.issuedOn) : suppliedOn;
}

type Purchase = Pick<Bill, "issuedOn" | "suppliedOn" | "gross">;

/**
 * Input tax needs invoice and supply (§ 15(1) UStG). A service from the EU follows its supply alone (§ 13b(1)), and
 * other tax that the buyer owes waits for the invoice up to the month after (§ 13b(2), § 13(1) no. 6).
 * A vendor's credit note is a change, which counts when it is made (§ 17(1)).
 */
export function taxDayOfPurchase(
  { issuedOn, suppliedOn, gross }: Purchase,
  taxCase: Posting["taxCase"],
): Day {
  if (!suppliedOn) return issuedOn;
  if (gross < 0 || taxCase === "purchase" || taxCase === "import") return later(issuedOn, suppliedOn);
  return taxCase === "boughtEuService" ? suppliedOn : later(byMonthAfter(suppliedOn, issuedOn), suppliedOn);
}

/** What is paid before the supply counts then (§ 15(1) no. 1 sentence 3, § 13b(4) UStG). Goods from the EU never do. */
export function taxDayOncePaid(purchase: Purchase, taxCase: Posting["taxCase"], paidOn: Day): Day {
  const [usual, early] = [taxDayOfPurchase(purchase, taxCase), later(paidOn, purchase.issuedOn)];
  return taxCase !== "boughtEuGoods" && isInEarlierMonth(early, usual) ? early : usual;
}
