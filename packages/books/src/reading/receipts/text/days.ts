import type { Day } from "@prokura/core/pure";

export function realDay(year: number, month: number, date: number): Day | undefined {
  const day = [year, month, date].map((part) => String(part).padStart(2, "0")).join("-");
  return year >= 1900 && new Date(day).toJSON()?.startsWith(day) ? day : undefined;
}
