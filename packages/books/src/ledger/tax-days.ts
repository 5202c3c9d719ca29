import { addDays, type Day } from "@prokura/core";
import type { Paper } from "@prokura/db";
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

/** § 13(1) no. 1 a UStG. Goods to an EU business follow their invoice, up to the month after the supply (§ 18b). */
export function taxDayOf(paper: Paper): Day {
  if (paper.treatment !== "euGoods") return supplyDayOf(paper);
  const latest = addDays(monthStart(supplyDayOf(paper), 2), -1);
  return isInEarlierMonth(latest, paper.issuedOn) ? latest : paper.issuedOn;
}
