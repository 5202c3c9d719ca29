import {
  addDays,
  atDesk,
  type Day,
  dayOf,
  formatDay,
  orRefused,
  parseDay,
  type Refused,
  refuse,
  type Staff,
  typedText,
} from "@prokura/core";
import type { Platform } from "@prokura/services";
import { type CasesChanged, changeCases, type SeenCase } from "./change-cases";

const furthestDays = 366;

/** `day` is as it was typed. Null or blank removes the follow-up. */
export function setFollowUp(
  { db }: Platform,
  staff: Staff,
  { cases, day: typed }: { cases: SeenCase[]; day: string | null },
): Promise<CasesChanged | Refused> {
  return orRefused(() =>
    atDesk(db, staff, (tx) => {
      const day = readDay(typedText(typed ?? ""));
      return changeCases(tx, staff, cases, {
        set: { followUpOn: day },
        event: { kind: "followUpSet", detail: { day } },
      });
    }),
  );
}

function readDay(typed: string): Day | null {
  if (!typed) return null;
  const today = dayOf(new Date());
  const latest = addDays(today, furthestDays);
  const day = parseDay(typed, latest);
  if (day >= today && day <= latest) return day;
  refuse(
    "dateOutOfRange",
    {
      de: `Wählen Sie für die Wiedervorlage einen Tag zwischen heute und dem ${formatDay(latest)}.`,
      en: `Choose a follow-up day between today and ${formatDay(latest)}.`,
    },
    { field: "day" },
  );
}
