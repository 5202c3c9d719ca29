import { type Context, latestFiling, type Room } from "@prokura/core";
import type { Known } from "../registrations/known";
import type { RegistrationStanding, StepId } from "./view";

export interface StepRegistration extends RegistrationStanding {
  /** Its answers name the register entry, so the office has learnt of that with them. */
  namesEntry: boolean;
}

export type Registrations = Partial<Record<StepId, StepRegistration>>;

/** By the step that each settles: the registrations that this company can begin, or has. */
export async function loadRegistrations(context: Context): Promise<Registrations> {
  const found: Registrations = {};
  for (const { submission, room } of context.catalog.submissions.values()) {
    const { goesTo, kind } = submission;
    if (!goesTo || !room.flow || found[goesTo]?.handedIn || room.suits?.(context.company) === false) continue;
    found[goesTo] = await standingOf(context, room, kind);
  }
  return found;
}

async function standingOf(
  context: Context,
  { id, title, flow }: Room,
  kind: string,
): Promise<StepRegistration> {
  const { drafts, submitted } = context.company;
  const about = { room: id, title, namesEntry: false };
  const filing = submitted.includes(kind) ? await latestFiling(context, kind) : undefined;
  if (!filing || !flow)
    return { ...about, status: drafts.includes(kind) ? "data_collection" : "not_started" };
  const { answers, state } = await flow.load(context);
  const told: Known = flow.declaration.tells?.(answers) ?? {};
  const { submissionId, way, handedInOn, recordedBy } = filing;
  return {
    ...about,
    status: state.status,
    submissionId,
    isWithStaff: way === "desk",
    handedIn: handedInOn && recordedBy ? { on: handedInOn, by: recordedBy } : undefined,
    namesEntry: told.registerNumber !== undefined,
  };
}
