import type { Day } from "@prokura/core/pure";
import type { ClosedMonth } from "@prokura/db";
import { monthStart } from "../paper/months";

/** The closed months by their first day, oldest first, each with its method of VAT. */
export type Lock = ReadonlyMap<Day, ClosedMonth["vatMethod"]>;

export function isClosed(lock: Lock, day: Day): boolean {
  return lock.size > 0 && lock.has(monthStart(day));
}

/** The day itself, or else the first of the next month that is open. */
export function firstOpenDay(lock: Lock, day: Day): Day {
  return isClosed(lock, day) ? firstOpenDay(lock, monthStart(day, 1)) : day;
}
