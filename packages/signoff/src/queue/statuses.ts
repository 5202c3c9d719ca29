import { type Catalog, caseStatus, milestoneLabel, type Text } from "@prokura/core";
import { cases } from "@prokura/db";
import { and, eq, isNull, type SQL } from "drizzle-orm";

export interface FilterChoice {
  id: string;
  label: Text;
}

/** These are a case's status whichever milestone it had reached. */
const setbacks = ["returned", "withdrawn", "declined"] as const;

export function kindChoices({ submissions }: Catalog): FilterChoice[] {
  return [...submissions].flatMap(([id, { submission }]) =>
    submission.desk ? [{ id, label: submission.title }] : [],
  );
}

/** Everything that `caseStatus` can say. A milestone that several kinds share is listed once. */
export function statusChoices({ submissions }: Catalog): FilterChoice[] {
  const milestones = [...submissions.values()].flatMap(({ submission }) => submission.desk?.milestones ?? []);
  return [
    { id: "received", label: milestoneLabel(undefined, null) },
    ...new Map(milestones.map(({ id, label }) => [id, { id, label }])).values(),
    ...setbacks.map((state) => ({ id: state, label: caseStatus(undefined, { state, milestone: null }) })),
  ];
}

export function hasStatus(status: string, isOpen: boolean): SQL | undefined {
  if (status === "open" || status === "closed") return undefined;
  const setback = setbacks.find((state) => state === status);
  if (setback) return eq(cases.state, setback);
  return and(
    eq(cases.state, isOpen ? "open" : "completed"),
    status === "received" ? isNull(cases.milestone) : eq(cases.milestone, status),
  );
}
