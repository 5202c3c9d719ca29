import { addDays, type Day } from "@prokura/core";
import { monthStart } from "../../paper/months";
import type { Period } from "./filter";

/** The kept sums of one span that start on or after `from`, and before `until`. */
export interface Stretch {
  span: "day" | "month" | "year";
  from: Day;
  until: Day;
}

const yearStart = (day: Day, later = 0): Day => `${Number(day.slice(0, 4)) + later}-01-01`;

/** A period as whole years, the months at their ends and the days at theirs: at most five stretches. */
export function stretchesOf({ from = "1900-01-01", to = "2998-12-31" }: Period): Stretch[] {
  const days: Stretch = { span: "day", from, until: addDays(to, 1) };
  const [months, ...oddDays] = coarsen(days, "month", monthStart);
  return months.span === "month" ? [...coarsen(months, "year", yearStart), ...oddDays] : [days];
}

/** What whole units cover, and then what is left at either end. */
function coarsen(
  fine: Stretch,
  span: Stretch["span"],
  startOf: (day: Day, later?: number) => Day,
): [Stretch, ...Stretch[]] {
  const [from, until] = [startOf(addDays(fine.from, -1), 1), startOf(fine.until)];
  if (from >= until) return [fine];
  const ends = [
    { ...fine, until: from },
    { ...fine, from: until },
  ];
  return [{ span, from, until }, ...ends.filter((end) => end.from < end.until)];
}
