import { type Day, type Describer, touchedColumns } from "@prokura/core";
import type { Change } from "@prokura/db";
import { monthName } from "./words";

export const monthStateWords = {
  open: { de: "Offen", en: "Open" },
  closed: { de: "Abgeschlossen", en: "Closed" },
};

/** Those that a write closed or reopened, oldest first. */
export function monthsChangedBy(changes: readonly Change[]): Day[] {
  return changes
    .flatMap(touchedColumns)
    .flatMap(({ month }) => (typeof month === "string" ? month : []))
    .sort();
}

export const describeClosedMonths: Describer = async () => (change) => {
  const { open, closed } = monthStateWords;
  const [month] = monthsChangedBy([change]);
  const record = month ? monthName(month) : { de: "Monat", en: "Month" };
  return {
    record,
    lines: [
      {
        label: record,
        ...(change.after ? { before: open, after: closed } : { before: closed, after: open }),
      },
    ],
  };
};
