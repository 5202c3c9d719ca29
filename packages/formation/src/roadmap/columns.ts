import { type Context, type Day, findCase, refuseAsNotFound } from "@prokura/core";
import { type Case, type RoadmapMark, roadmapMarks } from "@prokura/db";
import { eq } from "drizzle-orm";
import { incorporationFlow } from "../incorporation/flow";
import type { PassedMilestones } from "../incorporation/milestones";
import type { Incorporation } from "../incorporation/sections";
import { loadRegistrations, type Registrations } from "./registrations";
import type { StepId } from "./view";

/** The founder's marks, the staff's milestones and the registrations. They are stored apart and meet only here. */
export interface Columns {
  marks: Partial<Record<StepId, RoadmapMark>>;
  passed: PassedMilestones;
  registrations: Registrations;
}

export interface Founding extends Columns {
  recordId: string;
  answers: Incorporation;
  /** There is none where the installation has no staff. */
  staffCase?: Case;
}

export async function loadFounding(context: Context): Promise<Founding> {
  const { record, answers } = await incorporationFlow.load(context);
  if (!record) refuseAsNotFound();
  const marks = await context.tx.select().from(roadmapMarks).where(eq(roadmapMarks.recordId, record.id));
  const staffCase = await findCase(context, { kind: "incorporation", subject: record.id });
  return {
    recordId: record.id,
    // Staff may have changed the notary.
    answers: {
      ...answers,
      notary: { ...answers.notary, ...(staffCase?.state === "open" && staffCase.recipient) },
    },
    staffCase,
    marks: Object.fromEntries(marks.map((mark) => [mark.step, mark])),
    passed: staffCase?.passed ?? {},
    registrations: await loadRegistrations(context),
  };
}

export function isPassed({ passed }: Columns, step: StepId): boolean {
  if (step === "notary") return passed.notarised !== undefined;
  if (step === "bankAccount" || step === "deposit") return passed.deposited !== undefined;
  if (step === "register") return passed.registered !== undefined;
  return passed.completed?.alsoDone?.includes(step) ?? false;
}

export function isHandedIn({ registrations }: Columns, step: StepId): boolean {
  return registrations[step]?.handedIn !== undefined;
}

export function isDone(columns: Columns, step: StepId): boolean {
  return columns.marks[step] !== undefined || isPassed(columns, step) || isHandedIn(columns, step);
}

/**
 * Handed in, or done on the word of staff or of a person. Only that ends a reminder.
 * What is due since the register entry is settled only by what can have told of it.
 */
export function isVouchedFor(columns: Columns, step: StepId, registeredOn?: Day): boolean {
  const mark = columns.marks[step];
  const { handedIn, namesEntry } = columns.registrations[step] ?? {};
  const isFiled =
    handedIn !== undefined && (!registeredOn || (namesEntry === true && handedIn.on >= registeredOn));
  return (
    isFiled || isPassed(columns, step) || (mark?.inPerson === true && mark.markedOn >= (registeredOn ?? ""))
  );
}

export type Facts = Partial<
  Record<"notarisedOn" | "registerCourt" | "registerNumber" | "registeredOn", string>
>;

/** The deed and the entry. Where both columns have one, the staff's counts. */
export function factsOf({ marks, passed }: Columns): Facts {
  const [deed, entry] = [passed.notarised ?? marks.notary, passed.registered ?? marks.register];
  return {
    notarisedOn: deed?.notarisedOn ?? undefined,
    registerCourt: entry?.registerCourt ?? undefined,
    registerNumber: entry?.registerNumber ?? undefined,
    registeredOn: entry?.registeredOn ?? undefined,
  };
}
