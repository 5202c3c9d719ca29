import { addDays, type Day } from "@prokura/core/pure";

/** The first day of the month that lies `later` months after that of `day`. */
export function monthStart(day: Day, later = 0): Day {
  const start = new Date(`${day.slice(0, 7)}-01`);
  start.setUTCMonth(start.getUTCMonth() + later);
  return start.toISOString().slice(0, 10);
}

/** The calendar month of `day`, which will do as the time of supply (§ 31(4) UStDV). */
export function suppliedInMonthOf(day: Day): { suppliedFrom: Day; suppliedUntil: Day } {
  return { suppliedFrom: monthStart(day), suppliedUntil: addDays(monthStart(day, 1), -1) };
}
