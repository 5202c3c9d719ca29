import type { Day } from "@prokura/core/pure";
import type { ImportSection } from "@prokura/db";

export interface Period {
  from: Day;
  to: Day;
}

/** Undefined where they have no booked row. */
export function periodOf(sections: readonly Pick<ImportSection, "firstOn" | "lastOn">[]): Period | undefined {
  const days = sections.flatMap(({ firstOn, lastOn }) => (firstOn && lastOn ? [firstOn, lastOn] : [])).sort();
  const [from, to] = [days[0], days.at(-1)];
  return from && to ? { from, to } : undefined;
}
