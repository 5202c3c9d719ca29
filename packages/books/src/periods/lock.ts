import type { Day } from "@prokura/core/pure";
import type { ClosedMonth } from "@prokura/db";
import type { NewPosting } from "../ledger/open-item";
import { monthStart } from "../paper/months";

/** The closed months by their first day, oldest first, each with its method of VAT. */
export type Lock = ReadonlyMap<Day, ClosedMonth["vatMethod"]>;

/** A month's balances hold all that came before it, so every earlier day is closed too. */
export function openFrom(lock: Lock): Day | undefined {
  const last = [...lock.keys()].at(-1);
  return last && monthStart(last, 1);
}

export function isClosed(lock: Lock, day: Day): boolean {
  return day < (openFrom(lock) ?? day);
}

function isVatClosed(lock: Lock, view: ClosedMonth["vatMethod"], day: Day): boolean {
  return [...lock].some(([month, method]) => method === view && month >= monthStart(day));
}

/** The first day for which the database would refuse these postings. */
export function closedDayIn(lock: Lock, postings: readonly NewPosting[]): Day | undefined {
  return postings
    .flatMap(({ sollOn, istOn, cashOn }) => [
      sollOn && isVatClosed(lock, "soll", sollOn) ? sollOn : [],
      istOn && isVatClosed(lock, "ist", istOn) ? istOn : [],
      cashOn && isClosed(lock, cashOn) ? cashOn : [],
    ])
    .flat()
    .sort()[0];
}
