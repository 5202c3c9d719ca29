import { type Describer, formatDay, rowIdsOf, type Text, touchedColumns, verbatim } from "@prokura/core";
import { documentRequests } from "@prokura/db";
import { inArray } from "drizzle-orm";
import { requestNumber } from "./progress";

const days = {
  dueOn: { de: "Unterlagen erbeten bis", en: "Documents asked for by" },
  handedInOn: { de: "Als eingereicht gemeldet", en: "Reported as handed in" },
};

export const describeRequests: Describer = async ({ tx }, changes) => {
  const { id, number } = documentRequests;
  const rows = await tx
    .select({ id, number })
    .from(documentRequests)
    .where(inArray(id, rowIdsOf(changes)));
  const shown = (day: unknown): Text | undefined => (day ? verbatim(formatDay(String(day))) : undefined);
  return (change) => {
    const name = requestNumber(rows.find((row) => row.id === change.rowId)?.number ?? 0);
    const [before, after] = touchedColumns(change);
    return {
      record: { de: `Anforderung ${name}`, en: `Request ${name}` },
      lines: Object.entries(days)
        .map(([key, label]) => ({ label, before: shown(before[key]), after: shown(after[key]) }))
        .filter((line) => line.before ?? line.after),
    };
  };
};
