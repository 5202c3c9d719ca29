import type { FlowState } from "../flow/evaluate";
import { isRefusal, type Problem } from "../refusal";
import type { Report } from "../report";
import { type Locale, localize } from "../text";

type Outcome =
  | {
      outcome: "done";
      data: object;
      report?: Report;
      /** Set when something changed: the revision that Undo takes back. */
      revision?: number;
    }
  | { outcome: "proposed"; proposalId: string; gate: "confirm" | "review" }
  | { outcome: "refused"; problems: Problem[] };

/** `state` is where the room's flow stands after the call. */
export type Result = Outcome & { state?: FlowState };

/** A result as a model or a program reads it. */
export function resultAsJson(result: Result, locale: Locale): object {
  return localize({ ...outcomeAsJson(result), ...result.state }, locale);
}

function outcomeAsJson(result: Outcome): object {
  switch (result.outcome) {
    case "done":
      return result.data;
    case "proposed":
      return { done: false, waitingFor: result.gate === "confirm" ? "confirmation" : "review" };
    case "refused": {
      const missing = result.problems.flatMap(({ gap }) => gap ?? []);
      return { done: false, ...(missing.length > 0 && { missing }), problems: result.problems };
    }
  }
}

export type Refused = Extract<Outcome, { outcome: "refused" }>;

/** Turns a refusal into a result. Any other error is a fault and stays one. */
export async function orRefused<Success>(work: () => Promise<Success>): Promise<Success | Refused> {
  try {
    return await work();
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return { outcome: "refused", problems: error.problems };
  }
}
