import { type Describer, eachLocale, field, plainForm, rowIdsOf, touchedColumns } from "@prokura/core";
import { changes } from "@prokura/db";
import { and, eq, inArray, sql } from "drizzle-orm";
import { detailsForm } from "./details";
import { factFields } from "./marks";
import { titleOf } from "./step-names";
import type { StepId } from "./view";

export const roadmapTitle = { de: "Fahrplan", en: "Roadmap" };

const markForm = plainForm({
  markedOn: field.pastDate({ label: { de: "Abgehakt am", en: "Marked as done on" } }),
  inPerson: field.yesNo({ label: { de: "Persönlich bestätigt", en: "Confirmed in person" } }),
  ...factFields,
});

export const describeMarks: Describer = async ({ tx }, described) => {
  // A mark may be gone by now, so its step is taken from the change that made it.
  const made = await tx
    .select({ rowId: changes.rowId, step: sql<StepId | null>`${changes.after} ->> 'step'` })
    .from(changes)
    .where(and(inArray(changes.rowId, rowIdsOf(described)), eq(sql`cardinality(${changes.path})`, 0)));
  return (change) => {
    const step = made.find(({ rowId, step }) => rowId === change.rowId && step)?.step;
    return {
      record: step
        ? eachLocale((locale) => `${roadmapTitle[locale]}: ${titleOf(step)[locale]}`)
        : roadmapTitle,
      lines: markForm.compare(...touchedColumns(change)),
    };
  };
};

export const describeDetails: Describer = async () => (change) => ({
  record: roadmapTitle,
  lines: detailsForm.compare(...touchedColumns(change)),
});
