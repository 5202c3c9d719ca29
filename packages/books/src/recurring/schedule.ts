import { addDays, type Day } from "@prokura/core";
import type { Recurrence, Terms } from "@prokura/db";
import { monthStart } from "../paper/months";

export type Schedule = Pick<Recurrence, "every" | "startsOn" | "dayOfMonth">;

const months = { month: 1, quarter: 3, year: 12 };

/** Always counted from the first, so that the 31st is the 28th in February and the 31st again in March. */
export function dayOfDraft({ every, startsOn, dayOfMonth }: Schedule, count: number): Day {
  if (every === "week") return addDays(startsOn, 7 * count);
  const later = count * months[every];
  const wanted = addDays(monthStart(startsOn, later), (dayOfMonth ?? Number(startsOn.slice(8))) - 1);
  const lastOfMonth = addDays(monthStart(startsOn, later + 1), -1);
  return wanted.slice(0, 7) === lastOfMonth.slice(0, 7) ? wanted : lastOfMonth;
}

/** How many drafts come before `day`. */
export function draftsBefore(schedule: Schedule, day: Day): number {
  let count = 0;
  while (dayOfDraft(schedule, count) < day) count += 1;
  return count;
}

export function dayAfter(schedule: Schedule, day: Day): Day {
  return dayOfDraft(schedule, draftsBefore(schedule, addDays(day, 1)));
}

/** Undefined once it is stopped or has reached its end. */
export function nextDraftOn({ nextOn, startsOn, endsOn, stoppedOn }: Recurrence): Day | undefined {
  const day = nextOn ?? startsOn;
  return stoppedOn || (endsOn && day > endsOn) ? undefined : day;
}

export type Supply = Required<Pick<Terms, "suppliedFrom" | "suppliedUntil">>;

/**
 * What the draft of `day` charges for. The periods of a schedule follow each other without gap or overlap.
 * Billed afterwards on the 31st, a period takes in that day, so that it is the calendar month.
 */
export function supplyOf(schedule: Schedule & Pick<Recurrence, "billed">, day: Day): Supply {
  const isAfterwards = schedule.billed === "afterwards";
  const count = draftsBefore(schedule, day) - (isAfterwards ? 1 : 0);
  const shift = isAfterwards && schedule.dayOfMonth === 31 ? 1 : 0;
  return {
    suppliedFrom: addDays(dayOfDraft(schedule, count), shift),
    suppliedUntil: addDays(dayOfDraft(schedule, count + 1), shift - 1),
  };
}
