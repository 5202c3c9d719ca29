import { addDays, type Day } from "@prokura/core";
import { isHoliday } from "feiertagejs";

export interface Debt {
  dueOn: Day;
  /** The contract fixes that day. One that the invoice alone sets is not enough (BGH, III ZR 91/07). */
  isDueDateAgreed: boolean;
  isConsumer: boolean;
  /** The invoice says what 30 days without payment lead to. */
  isWarned: boolean;
  /** When the invoice reached the debtor, if that is known. */
  receivedOn?: Day;
  /** When the supply was complete. */
  suppliedOn?: Day;
  /** The days on which reminders arrived. */
  remindedOn: readonly Day[];
}

export interface Default {
  /** The first day that bears interest. */
  from: Day;
  ground: "agreedDate" | "reminder" | "thirtyDays";
}

/** § 193 BGB. A holiday in any Land counts, so that no period is ever taken to end too early. */
export function workingDayFrom(day: Day): Day {
  const isOff = [0, 6].includes(new Date(day).getUTCDay()) || isHoliday(new Date(`${day}T12:00Z`), "ALL");
  return isOff ? workingDayFrom(addDays(day, 1)) : day;
}

/** The earliest of the three ways into default in § 286 BGB. It may still lie ahead. */
export function defaultOf(debt: Debt): Default | undefined {
  const { dueOn, isConsumer, receivedOn, suppliedOn } = debt;
  const lastDay = workingDayFrom(dueOn);
  // Where receipt is uncertain, the supply stands in for it, though not against a consumer (§ 286(3) sentence 2).
  const known = isConsumer ? debt.isWarned && receivedOn : (receivedOn ?? suppliedOn);
  const counted = known && [known, dueOn].sort().at(-1);
  const lastDays: [Default["ground"], Day | false | undefined][] = [
    ["agreedDate", debt.isDueDateAgreed && lastDay],
    ["reminder", debt.remindedOn.filter((day) => day > lastDay).sort()[0]],
    ["thirtyDays", counted && workingDayFrom(addDays(counted, 30))],
  ];
  return lastDays
    .flatMap(([ground, day]) => (day ? [{ ground, from: addDays(day, 1) }] : []))
    .sort((one, other) => one.from.localeCompare(other.from))[0];
}
