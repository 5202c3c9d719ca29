import { type Describer, formatDay, rowIdsOf, touchedColumns, verbatim } from "@prokura/core";
import { clients, recurrences } from "@prokura/db";
import { eq, inArray } from "drizzle-orm";
import { describeTerms } from "../terms/shown";
import { recurrenceTitle, scheduleForm } from "./form";

export const describeRecurrences: Describer = async ({ tx }, changes) => {
  const rows = await tx
    .select({ id: recurrences.id, client: clients.name })
    .from(recurrences)
    .innerJoin(clients, eq(clients.id, recurrences.clientId))
    .where(inArray(recurrences.id, rowIdsOf(changes)));
  const names = new Map(rows.map(({ id, client }) => [id, client]));
  return (change) => {
    const sides = touchedColumns(change);
    const [before, after] = sides.map(({ stoppedOn }) =>
      typeof stoppedOn === "string" ? verbatim(formatDay(stoppedOn)) : undefined,
    );
    const stopped = before || after ? [{ label: { de: "Beendet am", en: "Stopped on" }, before, after }] : [];
    return {
      record: recurrenceTitle(names.get(change.rowId)),
      lines: [...describeTerms(change), ...scheduleForm.compare(...sides), ...stopped],
    };
  };
};
