import type { Case } from "@prokura/db";
import { type Text, verbatim } from "../text";
import type { Desk } from "./declaration";

/** What a founder reads in place of the name of whoever works on their case. */
export const ourStaff: Text = { de: "Service-Team", en: "Service team" };

const states = {
  returned: { de: "Zur Änderung offen", en: "Open for changes" },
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
