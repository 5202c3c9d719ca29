import type { Proposal } from "@prokura/db";
import type { Action, Context } from "../action";
import type { Actor, Delegate } from "../actor";
import { cleanJson } from "../clean-text";
import { audienceOf } from "../entitlement";
import { refuse } from "../refusal";
import type { Card } from "../report";
import type { Room } from "../room";
import { checkChanges } from "./conflicts";
import { parseInput } from "./parse-input";
import { storeProposal } from "./proposals";
import { orRefused, type Result } from "./result";
import { isReviewNeeded } from "./review";
import { type Host, noting, readerOfPractice, reading, refuseAsForbidden, writing } from "./transactions";
import { tryOut } from "./try-out";

type Gate = Proposal["gate"];

export interface Call {
  action: string;
  input: unknown;
}

export interface RunOptions {
  /** The revision that the caller was looking at. A write over a later change is refused. */
  seen?: number;
  /** Runs in the transaction of a write or a proposal, so that both commit or neither does. */
  alongside?(context: Context, result: Result): Promise<void>;
  /** A person has pressed this proposal's button, so its gate is passed. Staff are named on the case instead. */
  approval?: { proposalId: string; approvedBy: string | null; gate: Gate };
}

/** The one way to act. Every result, a refusal too, says where the room's flow stands. */
export async function runAction(
  host: Host,
  actor: Actor,
  call: Call,
  options: RunOptions = {},
): Promise<Result> {
  const found = host.catalog.actions.get(call.action);
  const result = await orRefused(() => {
    const { action, room } =
      found ?? refuse("unknownAction", { de: "Diese Aktion gibt es nicht.", en: "There is no such action." });
    return run(host, actor, { action, room, given: cleanJson(call.input) }, options);
  });
  const flow = found?.room.flow;
  if (result.outcome !== "refused" || !flow || actor.userId === null) return result;
  const state = await orRefused(() =>
    reading(host, { actor, ...audienceOf({ action: {}, room: found.room }) }, flow.state),
  );
  return "outcome" in state ? result : { ...result, state };
}

/** Authorize, parse, gate, then one transaction that ends with fresh state. */
async function run(
  host: Host,
  actor: Actor,
  { action, room, given }: { action: Action; room: Room; given: unknown },
  { seen, alongside, approval }: RunOptions,
): Promise<Result> {
  if (actor.userId === null && !mayRun(actor, action)) refuseAsForbidden();
  const access = { actor, ...audienceOf({ action, room }) };
  const input = parseInput(action, given);

  const finish = async (context: Context, outcome: Result): Promise<Result> => {
    const result = { ...outcome, state: await room.flow?.state(context) };
    if (action.writes) await alongside?.(context, result);
    return result;
  };

  const propose = async (gate: Gate): Promise<Result> => {
    await tryOut(host, access, action, input);
    return noting(host, access, async (context) => {
      const card = "preview" in action ? await action.preview(context, input) : bareCard(action);
      const caseId = gate === "review" ? await action.deskCase?.(context, input) : undefined;
      const proposalId = await storeProposal(context, {
        action: action.id,
        input: given,
        gate,
        card,
        caseId,
      });
      return finish(context, { outcome: "proposed", proposalId, gate });
    });
  };
  const gate = gateInTheWay(action, actor, approval?.gate);
  if (gate) return propose(gate);

  const prepared = await action.prepare?.(
    (work) => reading(host, access, work),
    input,
    () => readerOfPractice(host, access),
  );
  const perform = async (context: Context): Promise<Result> => {
    const data = await action.run(context, input, prepared);
    const revision = action.writes && (await checkChanges(context, seen)) ? context.revision : undefined;
    return finish(context, { outcome: "done", data, report: action.report?.(data), revision });
  };
  if (!action.writes) return reading(host, access, perform);
  return writing(host, access, { action: action.id, ...approval }, perform).catch((error) => {
    if (isReviewNeeded(error)) return propose("review");
    throw error;
  });
}

function mayRun({ actions }: Delegate, action: Action): boolean {
  return actions.includes(action.id) && !(action.writes && action.confirmation === "review");
}

/** A person's own click in a form is their confirmation, and a delegate's declaration is its own. */
function gateInTheWay(action: Action, { via }: Actor, passed?: Gate): Gate | undefined {
  if (!action.writes || action.confirmation === "execute" || passed === "review") return undefined;
  if (action.confirmation === "review") return "review";
  return !passed && (via === "agent" || via === "api") ? "confirm" : undefined;
}

/** For an ungated action whose effect turns out to need review. */
function bareCard({ label, summary }: Action): Card {
  return { title: label, rows: [], consequence: summary };
}
