import {
  type Context,
  dayOf,
  formatDay,
  plainForm,
  type Revert,
  refuse,
  restoreRows,
  rowIdsOf,
  touchedColumns,
} from "@prokura/core";
import { type Change, roadmapMarks } from "@prokura/db";
import { and, eq } from "drizzle-orm";
import { checkEntryDate, deedFields, entryFields } from "../incorporation/milestones";
import { type Facts, type Founding, factsOf, loadFounding } from "./columns";
import { carryFacts } from "./company-facts";
import type { StepId } from "./view";

export const factFields = { ...deedFields, ...entryFields };
export const factsForm = plainForm(factFields);

/** What the founder records with a step. */
export function factNamesOf(step: StepId): (keyof Facts)[] {
  return Object.keys(
    step === "notary" ? deedFields : step === "register" ? entryFields : {},
  ) as (keyof Facts)[];
}

/** Guided mode, a key and an approved card all act for the person, but none is their own click on the step. */
const isInPerson = ({ actor }: Context): boolean => actor.via === "form";

/** Sets the founder's mark, within a write. */
export async function tickStep(context: Context, step: StepId, facts: Facts = {}): Promise<Founding> {
  const before = await loadFounding(context);
  const { recordId, marks } = before;
  const standing = marks[step];
  const inPerson = isInPerson(context);
  const isRepeat = standing && factsForm.compare(standing, { ...standing, ...facts }).length === 0;
  if (isRepeat && !inPerson) return before;
  const mark = { ...facts, inPerson, markedOn: dayOf(new Date()) };
  await context.tx
    .insert(roadmapMarks)
    .values({ companyId: context.actor.companyId, recordId, step, ...mark })
    .onConflictDoUpdate({ target: [roadmapMarks.recordId, roadmapMarks.step], set: mark });
  const after = await carryFacts(context, before);
  checkOrder(after, step);
  return after;
}

export async function untickStep(context: Context, before: Founding, step: StepId): Promise<Founding> {
  await context.tx
    .delete(roadmapMarks)
    .where(and(eq(roadmapMarks.recordId, before.recordId), eq(roadmapMarks.step, step)));
  return carryFacts(context, before);
}

/** Holds the founder's date for this step against the date that counts for the other. */
function checkOrder(founding: Founding, step: StepId): void {
  const { notarisedOn, registeredOn } = factsOf(founding);
  const own = founding.marks[step];
  checkEntryDate(notarisedOn, own?.registeredOn);
  if (own?.notarisedOn && registeredOn && own.notarisedOn > registeredOn) {
    const entry = formatDay(registeredOn);
    const message = {
      de: `Die Beurkundung kann nicht nach der Eintragung am ${entry} liegen.`,
      en: `The deed cannot be later than the entry of ${entry}.`,
    };
    refuse("deedAfterEntry", message, { field: "notarisedOn" });
  }
}

/** Restores the marks alone. The company's facts follow from them and from whatever staff have passed since. */
export const restoreMarks: Revert = {
  kind: "restore",
  async run(context, made) {
    const before = await loadFounding(context);
    const ofMarks = made.filter(({ tableName }) => tableName === "roadmap_marks");
    await restoreRows.run(context, isInPerson(context) ? ofMarks : ofMarks.map(unvouched));
    const earlier = made
      .filter(({ tableName }) => tableName === "companies")
      .flatMap((change) => Object.entries(touchedColumns(change)[0]));
    const after = await carryFacts(context, before, Object.fromEntries(earlier));
    for (const mark of Object.values(after.marks))
      if (rowIdsOf(ofMarks).includes(mark.id)) checkOrder(after, mark.step as StepId);
  },
};

/** A mark that the agent brings back is the agent's. */
function unvouched(change: Change): Change {
  if (change.path[0] === "in_person") return { ...change, before: false };
  const isRow = change.path.length === 0 && change.before !== null;
  return isRow ? { ...change, before: { ...(change.before as object), in_person: false } } : change;
}
