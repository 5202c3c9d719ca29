import type { Day } from "@prokura/core/pure";

const twoDigits = (value: number): string => String(value).padStart(2, "0");

/** Banks count interest in months of 30 days, and so date it 30 February: that is the month's last day. */
export function dayOf(year: number, month: number, day: number): Day | undefined {
  const fullYear = year >= 100 ? year : year + (year < 80 ? 2000 : 1900);
  if (!(fullYear >= 1900 && fullYear < 2200 && month >= 1 && month <= 12 && day >= 1)) return undefined;
  const last = new Date(Date.UTC(fullYear, month, 0)).getUTCDate();
  if (day > Math.max(last, 30)) return undefined;
  return `${fullYear}-${twoDigits(month)}-${twoDigits(Math.min(day, last))}`;
}

/** For a day that is given without its year. */
export function dayNearest(near: Day, month: number, day: number): Day | undefined {
  const monthsAhead = month - Number(near.slice(5, 7));
  const shift = monthsAhead > 6 ? -1 : monthsAhead < -6 ? 1 : 0;
  return dayOf(Number(near.slice(0, 4)) + shift, month, day);
}
