import type { Afterthought } from "@prokura/db";
import { knowledge, logout } from "../typed/routed";
import type { CallFacts, TurnFacts } from "./facts";

export const verdicts = [
  "wrongAction",
  "wrongFields",
  "wrongBoth",
  "takenBack",
  "refused",
  "modelFailed",
  "runnerUp",
  "noFault",
  "nothingRan",
] as const;

export type Verdict = (typeof verdicts)[number];

/** How the router's candidates compare with the action that the turn went to. */
export interface Route {
  taken: string;
  /** Absent where the router named no action at all. */
  first?: string;
  /** From 1. Absent where `taken` was not among the candidates. */
  rank?: number;
  by: "choice" | "secondOpinion" | "load_context" | "agent";
}

export interface Judgement {
  verdict: Verdict;
  /** The action that the verdict is about. */
  action?: string;
  /** Absent where the turn says nothing about the router. */
  route?: Route;
  /** The names of the fields at fault, as far as they are known. */
  fields: string[];
}

/** These find the way or name no tool, so they are never what a person asked for. */
const wayfinding = ["load_context", "get_workflow_details", "unknown"];

/** Codes that blame the input without naming a field. Older traces name none at all. */
const inputCode = /^(invalidInput$|noSuchItem$|unknownField$|notAn?[A-Z])/;

export function actionCalls({ calls }: TurnFacts): CallFacts[] {
  const named = calls.filter(({ action }) => !wayfinding.includes(action));
  // Looking something up is what was asked for only where nothing else was done.
  const acting = named.filter(({ action }) => action !== knowledge && action !== logout);
  return acting.length > 0 ? acting : named;
}

export function isRefusedForFields({ fields, problems = [] }: CallFacts): boolean {
  return fields !== undefined || problems.some((code) => inputCode.test(code));
}

export function wasLater({ later = [] }: CallFacts, ...whats: Afterthought["what"][]): boolean {
  return later.some(({ what }) => whats.includes(what));
}

/** Goes by what happened, which is evidence of what the person meant and no proof of it. */
export function judge(turn: TurnFacts): Judgement {
  const calls = actionCalls(turn);
  const route = routeOf(turn, calls);
  const misfilled = calls.filter((call) => isRefusedForFields(call) || wasLater(call, "changed"));
  const fields = misfilled.flatMap((call) =>
    [call, ...(call.later ?? [])].flatMap((one) => one.fields ?? []),
  );
  const about = (verdict: Verdict, action?: string): Judgement => ({
    verdict,
    action,
    route,
    fields: [...new Set(fields)],
  });

  const isMissed = route !== undefined && route.rank === undefined;
  if (misfilled[0]) return about(isMissed ? "wrongBoth" : "wrongFields", misfilled[0].action);
  if (isMissed) return about("wrongAction", route.taken);
  const takenBack = calls.find((call) => wasLater(call, "undone", "declined"));
  if (takenBack) return about("takenBack", takenBack.action);
  const refused = turn.calls.find(({ outcome, problems }) => outcome === "refused" && problems);
  if (refused) return about("refused", refused.action);
  const action = route?.taken ?? calls[0]?.action;
  if (turn.modelCalls.findLast(({ job }) => !job)?.ending === "failed") return about("modelFailed", action);
  if (!action) return about("nothingRan");
  return about(route && route.rank !== 1 ? "runnerUp" : "noFault", action);
}

function routeOf({ routing, corrections }: TurnFacts, calls: CallFacts[]): Route | undefined {
  if (!routing) return undefined;
  const ids = routing.candidates.map(({ id }) => id);
  const called = calls.map(({ action }) => action);
  const chosen = corrections.find((one) => one.by === "choice")?.action;
  // Being led to a flow's start brings its edits, and the first of them starts it.
  const entered = (id: string): boolean =>
    id.endsWith(".start") && called.some((one) => one.startsWith(id.replace(/start$/, "")));
  const taken = chosen ?? ids.find((id) => called.includes(id)) ?? ids.find(entered) ?? called[0];
  if (!taken) return undefined;

  // In a flow an unclear message is taken as an answer. Right or wrong, the router's guess then leads nowhere.
  const wasNeeded =
    corrections.length > 0 ||
    routing.secondOpinion !== undefined ||
    calls.some(({ problems }) => problems?.includes("notOffered"));
  if ((routing.unsure || ids.length === 0) && !wasNeeded) return undefined;

  const rank = ids.indexOf(taken) + 1 || undefined;
  const wasPicked = Array.isArray(routing.secondOpinion) && routing.secondOpinion.includes(taken);
  const by = chosen ? "choice" : wasPicked ? "secondOpinion" : (corrections[0]?.by ?? "agent");
  return { taken, first: ids[0], rank, by };
}
