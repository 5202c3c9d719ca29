/** A calendar day as `YYYY-MM-DD`, so that days compare as strings. */
export type Day = string;

const germanDay = new Intl.DateTimeFormat("sv-SE", { timeZone: "Europe/Berlin" });

/** The day in Germany, where the law's days begin and end. */
export function dayOf(instant: Date): Day {
  return germanDay.format(instant);
}

export function addDays(day: Day, days: number): Day {
  return new Date(Date.parse(day) + days * 24 * 3600 * 1000).toISOString().slice(0, 10);
}

/** `01.02.1990` */
export function formatDay(day: Day): string {
  return day.split("-").reverse().join(".");
}
