import type { Case } from "@prokura/db";
import { type Text, verbatim } from "../text";
import type { Desk } from "./declaration";

const states = {
  returned: { de: "Zurückgegeben", en: "Sent back" },
  withdrawn: { de: "Zurückgezogen", en: "Withdrawn" },
  declined: { de: "Abgelehnt", en: "Declined" },
};
const received = { de: "Eingegangen", en: "Received" };

export function milestoneLabel(desk: Desk | undefined, id: string | null | undefined): Text {
  return id ? (desk?.milestones.find((one) => one.id === id)?.label ?? verbatim(id)) : received;
}

export function caseStatus(
  desk: Desk | undefined,
  { state, milestone }: Pick<Case, "state" | "milestone">,
): Text {
  return state === "open" || state === "completed" ? milestoneLabel(desk, milestone) : states[state];
}
