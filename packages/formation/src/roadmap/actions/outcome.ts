import type { Context, Day, Report, Text } from "@prokura/core";
import { type Columns, isDone, isPassed } from "../columns";
import { pendingDuties } from "../duties";
import { loadSituation } from "../situation";
import { titleOf } from "../step-names";
import type { StepId } from "../view";
import { dueInWords, roadmapLink } from "./get";

/** The deadlines that run once a change is made. */
export interface Running {
  deadlines: { title: Text; due: Day }[];
  url: string;
}

export interface StepOutcome extends Running {
  step: StepId;
  done: boolean;
  marked: boolean;
  passedByStaff: boolean;
  /** What happened, in words. */
  note: Text;
}

export async function runningDeadlines(context: Context): Promise<Running> {
  const duties = pendingDuties(await loadSituation(context));
  return { deadlines: duties.map(({ title, day }) => ({ title, due: day })), url: context.url("/roadmap") };
}

export async function outcomeOf(
  context: Context,
  columns: Columns,
  step: StepId,
  note: Text,
): Promise<StepOutcome> {
  const marked = columns.marks[step] !== undefined;
  const standing = { step, done: isDone(columns, step), marked, passedByStaff: isPassed(columns, step) };
  return { ...standing, note, ...(await runningDeadlines(context)) };
}

export function runningReport(title: Text, { deadlines, url }: Running): Report {
  const rows = deadlines.map(({ title, due }) => ({ label: title, value: dueInWords({ due }) }));
  return { title, rows, links: [roadmapLink(url)] };
}

export function outcomeReport(outcome: StepOutcome): Report {
  return { ...runningReport(titleOf(outcome.step), outcome), remarks: [outcome.note] };
}
