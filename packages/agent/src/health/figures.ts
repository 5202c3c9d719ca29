import type { Figures } from "@prokura/db";
import type { ModelCallFacts, TurnFacts } from "./facts";
import { bucketOf } from "./latency";
import { actionCalls, isRefusedForFields, type Judgement, wasLater } from "./verdict";

/** Changes `sums`. With a `sign` of -1 it takes off, and drops what comes to nothing. */
export function addFigures(sums: Figures, figures: Figures, sign: 1 | -1 = 1): Figures {
  for (const [topic, subjects] of Object.entries(figures)) {
    sums[topic] ??= {};
    for (const [subject, measures] of Object.entries(subjects)) {
      const sum = sums[topic][subject] ?? {};
      for (const [measure, amount] of Object.entries(measures)) {
        sum[measure] = (sum[measure] ?? 0) + sign * amount;
        if (sum[measure] === 0) delete sum[measure];
      }
      sums[topic][subject] = sum;
      if (Object.keys(sum).length === 0) delete sums[topic][subject];
    }
  }
  return sums;
}

const ones = (facts: Record<string, boolean>): Record<string, number> =>
  Object.fromEntries(Object.entries(facts).map(([measure, holds]) => [measure, Number(holds)]));

const together = (parts: Figures[]): Figures => parts.reduce((sums, part) => addFigures(sums, part), {});

function runFigures(kind: string, milliseconds: number | null): Figures {
  const latency = milliseconds === null ? {} : { [kind]: { [bucketOf(milliseconds)]: 1 } };
  return { kinds: { [kind]: { runs: 1 } }, latency };
}

/** What a turn adds to its day. Its tokens are added with each model call. */
export function turnFigures(turn: TurnFacts, { verdict, route }: Judgement): Figures {
  const parts: Figures[] = [
    runFigures(turn.mode, turn.milliseconds),
    { verdicts: { [verdict]: { turns: 1 } } },
  ];
  if (route) {
    const { taken, first, rank } = route;
    parts.push({
      actions: { [taken]: ones({ routed: true, first: rank === 1, listed: rank !== undefined }) },
    });
    if (first && first !== taken) parts.push({ detours: { [first]: { [taken]: 1 } } });
  }
  for (const call of actionCalls(turn)) {
    const measures = ones({
      calls: true,
      misfilled: isRefusedForFields(call),
      effects: call.later !== undefined,
      revised: wasLater(call, "undone", "changed", "declined"),
      undone: wasLater(call, "undone"),
      changed: wasLater(call, "changed"),
      declined: wasLater(call, "declined"),
    });
    parts.push({ actions: { [call.action]: measures } });
  }
  return together(parts);
}

/** A narrow job's call is a run of its own, under the job's name. */
export function modelCallFigures(call: ModelCallFacts): Figures {
  const { job, model, inputTokens, cacheReadTokens, cacheWriteTokens, outputTokens, microDollars } = call;
  const spent = { inputTokens, cacheReadTokens, cacheWriteTokens, outputTokens, microDollars };
  return together([
    { kinds: { [job ?? "model"]: { ...spent, calls: 1, estimates: Number(call.isEstimate) } } },
    job ? runFigures(job, call.milliseconds) : {},
    call.hasListPrice ? {} : { unpriced: { [model]: { calls: 1 } } },
  ]);
}
