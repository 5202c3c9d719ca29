import type { Room, Routing, Text } from "@prokura/core";
import { knowledge } from "../typed/routed";
import { inTheRunning } from "./flows";
import { type Holding, roomIn, withActions, withoutFlow } from "./holding";
import type { Equipment, Scope } from "./scope";

export interface Routed {
  routing: Routing;
  holding: Holding;
  /** To be asked before the model is. */
  question?: { text: Text; between: [string, string] };
  /** The small model could still do better. */
  wantsSecondOpinion: boolean;
}

export interface FlowStanding {
  /** The room whose form is open, or else one whose flow has a draft. */
  underWay?: Room;
  /** There is nothing to return to in the flow that is held, so a clear message about something else ends it. */
  mayLeaveFlow?: boolean;
}

/** Beside a flow's many tools, a candidate below this is not worth its tokens. */
const faintest = 0.03;

/** In characters. */
const longestRequest = 200;

/** What the classifier alone makes of a message. */
export function routeMessage(
  { router, catalog }: Equipment,
  scope: Scope,
  before: Holding,
  text: string,
  { underWay, mayLeaveFlow, recognised }: FlowStanding & { recognised?: string } = {},
): Routed {
  const isRunning = inTheRunning(catalog, scope, before.flow ?? underWay?.id);
  const routing = settled(router.route(text, isRunning), recognised);
  const built = routing.candidates.filter(({ id }) => scope.actions.has(id));
  const hasFlow =
    Boolean(before.flow ?? underWay) || built.some(({ id }) => scope.actions.get(id)?.room.flow);
  const usable = built.filter(({ confidence }) => !hasFlow || confidence >= faintest);
  const question = routing.question?.between.every((id) => scope.actions.has(id))
    ? routing.question
    : undefined;
  const ids = [...new Set([...usable.map(({ id }) => id), ...(question?.between ?? [])])];

  const roomOf = (id: string): Room | undefined => scope.actions.get(id)?.room;
  const isAdrift = routing.unsure || ids.length === 0;
  // The classifier has learnt single requests, and takes a whole form's worth of answers for none of them,
  // or half takes it for a question about the law.
  const asksLaw = !routing.unsure && routing.candidates[0]?.id === knowledge;
  const isLong = isAdrift && !asksLaw && text.length > longestRequest;
  const nearest = isLong ? router.shortlist(text, 3, (id) => id !== knowledge && isRunning(id)) : [];
  const named = [...ids, ...nearest].map(roomOf).find((room) => room?.flow);
  const held = roomIn(scope, before.flow) ?? underWay;
  const flow = isAdrift ? (held === underWay ? (held ?? named) : (named ?? held)) : undefined;
  const leavesFlow = mayLeaveFlow && !isAdrift && ids.length > 0 && roomOf(ids[0] ?? "")?.id !== before.flow;
  const holding = withActions(scope, leavesFlow ? withoutFlow(scope, before) : before, ids, flow);

  // In a flow, an unclear message is nearly always an answer, and a wrong edit there has an Undo.
  const isFlowEdit = (id: string): boolean => {
    const found = scope.actions.get(id);
    return (
      found?.room.id === (before.flow ?? underWay?.id) &&
      found?.action.writes === true &&
      found.action.risk === "low" &&
      !isLink(found.room, id)
    );
  };
  const asks = question && !question.between.some(isFlowEdit) ? question : undefined;
  return { routing, holding, question: asks, wantsSecondOpinion: routing.unsure && !flow && !asks };
}

/** What a room has recognised comes first, and leaves nothing to ask. */
function settled(routing: Routing, id: string | undefined): Routing {
  if (!id) return routing;
  const others = routing.candidates.filter((one) => one.id !== id && one.confidence >= faintest);
  return { candidates: [{ id, confidence: 1 }, ...others].slice(0, 3), unsure: false };
}

function isLink({ submissions = [] }: Room, id: string): boolean {
  return submissions.some(({ action }) => action.id === id);
}
