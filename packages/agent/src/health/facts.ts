import type { Afterthought, ModelCall, Trace, TracedCall } from "@prokura/db";
import { hasListPrice } from "@prokura/services";

export interface CallFacts extends Omit<TracedCall, "revision" | "proposalId"> {
  /** What the person did with it since. Absent where it left nothing to undo or decide. */
  later?: Pick<Afterthought, "what" | "fields">[];
}

export type ModelCallFacts = Pick<
  ModelCall,
  | "job"
  | "model"
  | "ending"
  | "inputTokens"
  | "cacheReadTokens"
  | "cacheWriteTokens"
  | "outputTokens"
  | "microDollars"
  | "milliseconds"
> & {
  /** It broke off before the API said how many tokens it took. */
  isEstimate: boolean;
  hasListPrice: boolean;
};

/** All that staff learn of a turn. Nothing in it leads to a person, a company or a conversation. */
export interface TurnFacts
  extends Pick<Trace, "mode" | "scoping" | "routing" | "offered" | "corrections" | "milliseconds"> {
  calls: CallFacts[];
  modelCalls: ModelCallFacts[];
}

export function turnFacts(trace: Trace, modelCalls: readonly ModelCall[]): TurnFacts {
  const { mode, scoping, routing, offered, corrections, milliseconds } = trace;
  return {
    mode,
    scoping,
    routing,
    offered,
    corrections,
    milliseconds,
    calls: trace.calls.map((call) => callFacts(call, trace.afterthoughts)),
    modelCalls: modelCalls.map(modelCallFacts),
  };
}

function callFacts({ revision, proposalId, ...call }: TracedCall, afterthoughts: Afterthought[]): CallFacts {
  if (revision === undefined && !proposalId) return call;
  const ofCard = afterthoughts.filter((one) => proposalId && one.proposalId === proposalId);
  const written = revision ?? ofCard.find(({ what }) => what === "approved")?.revision;
  const ofWrite = afterthoughts.filter((one) => !one.proposalId && one.revision === written);
  return { ...call, later: [...ofCard, ...ofWrite].map(({ what, fields }) => ({ what, fields })) };
}

export function modelCallFacts(call: ModelCall): ModelCallFacts {
  const { job, model, ending, microDollars, milliseconds } = call;
  const { inputTokens, cacheReadTokens, cacheWriteTokens, outputTokens } = call;
  return {
    ...{ job, model, ending, microDollars, milliseconds },
    ...{ inputTokens, cacheReadTokens, cacheWriteTokens, outputTokens },
    isEstimate: ending === "aborted" || ending === "failed",
    hasListPrice: hasListPrice(model),
  };
}
