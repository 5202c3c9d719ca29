import {
  type Action,
  type Article,
  type Catalog,
  flowsBegun,
  isUndecided,
  type Locale,
  type Routing,
  type Text,
} from "@prokura/core";
import { type FlowRoom, flowsAhead, inTheRunning, roomsOf } from "../scope/flows";
import type { Equipment, Scope } from "../scope/scope";
import { isQuestion, isSmallTalk, isUndo } from "./talk";
import { both } from "./targets";
import { besides, isFiller, wordsOf } from "./words";

/** Ids that the router knows besides those of actions. */
export const [knowledge, logout] = ["get_knowledge", "logout"];

export const undo = "history.undo";

/** What the router makes of a message, for one person. */
export interface Routed {
  routing: Routing;
  /** Beyond reasonable doubt: an action that they may use, `knowledge` or `logout`. */
  sure?: string;
  /** Just as surely it asks for something else. */
  outOfReach?: "notYours";
  /** It asks for a flow that is out of reach, and this draft is all that the company has begun. */
  inTheWay?: FlowRoom;
  /** It asks for something that the company gets once it has a legal form. */
  awaitsLegalForm?: boolean;
  /** The actions that start or resume the flows ahead. */
  starts: Action[];
  isUndecided: boolean;
  /** The actions that they may use and may well mean, the likeliest first. */
  offers: Action[];
  /** Tells the two offers apart. */
  question?: Text;
  article(): Article | undefined;
  /** Those of these actions that they may use. */
  usable(ids: readonly string[]): Action[];
}

/** Below this a candidate is not worth a button. */
const faintest = 0.03;
/** The same for a form that could be meant in place of one that is out of reach. */
const faintestStart = 0.005;
/** To be acted on unasked, the first candidate needs this chance, and four times that of any other offer. */
const [leastSure, lead] = [0.6, 4];
/** The router is unsure as soon as a few percent lie outside its candidates, which says little against one this likely. */
const leastSureAmidDoubt = 0.9;
/** A wrong read changes nothing, so it only has to be likelier than not. */
const leastSureRead = 0.5;
/** Less will do for a read of the flow at hand whose only rivals are out of reach. */
const leastSureAtHand = 1 / 3;

/** `atHand` is the room whose flow is being asked about. */
export function routeTyped(
  equipment: Equipment,
  scope: Scope,
  text: string,
  locale: Locale,
  atHand?: string,
): Routed {
  const { router, catalog, library } = equipment;
  const { actions } = scope;
  const isRunning = inTheRunning(catalog, scope, atHand);
  const routing = router.route(text, isRunning);
  const usable = (ids: readonly string[]): Action[] => ids.flatMap((id) => actions.get(id)?.action ?? []);
  const likely = routing.candidates.filter(({ confidence }) => confidence >= faintest);
  const offers = usable(likely.map(({ id }) => id));
  const starts = usable(flowsAhead(scope).map(({ flow }) => flow.declaration.start.id));
  const routed = {
    routing,
    offers,
    usable,
    starts,
    isUndecided: isUndecided(scope.company),
    article: () => library.search(text, locale)[0],
  };

  const named = [...actions.values()].find(
    ({ action }) =>
      (isRunning(action.id) && isLabel(text, action.label)) || (action.id === undo && isUndo(text)),
  )?.action;
  if (named) return { ...routed, sure: named.id, offers: [named] };
  const pair = usable(routing.question?.between ?? []);
  // A pair's question would leave out a third way to begin.
  if (offers.filter((one) => starts.includes(one)).length > 2) return routed;
  if (pair.length === 2) return { ...routed, offers: pair, question: routing.question?.text };

  const isRead = actions.get(routing.candidates[0]?.id ?? "")?.action.writes === false;
  // A question that a read answers does not ask for a change.
  const isAnswered = isRead && isQuestion(text);
  const isRival = (other: string): boolean =>
    actions.has(other) && !(isAnswered && actions.get(other)?.action.writes);
  const id = clearWinner(routing, isRival, isRead ? leastSureRead : leastSure);
  if (id && (actions.has(id) || id === knowledge || id === logout)) return { ...routed, sure: id };
  const barred = clearWinner(router.route(text), () => false);
  if (scope.awaitingLegalForm.some((room) => room.actions.some(({ id }) => id === barred)))
    return { ...routed, awaitsLegalForm: true };
  if (
    barred &&
    !actions.has(barred) &&
    catalog.actions.get(barred)?.room.flow?.declaration.start.id === barred
  ) {
    // "The tax questionnaire" sounds most like a company's, but a sole trader means their own.
    const alike = routing.candidates
      .filter(({ confidence }) => confidence >= faintestStart)
      .map(({ id }) => id);
    const fresh = starts.filter(({ id }) => alike.includes(id) && actions.get(id)?.room.id !== atHand);
    if (fresh.length > 0) return { ...routed, offers: fresh };
    const [inTheWay] =
      flowsBegun(scope.company).length === 1 ? roomsOf(scope.rooms, scope.company.drafts) : [];
    if (inTheWay) return { ...routed, outOfReach: "notYours", inTheWay };
  }
  // Wording alone cannot tell one room's search for a tax office from another's.
  const [twin] = barred && !actions.has(barred) ? usable(twinsOf(barred, catalog).filter(isRunning)) : [];
  if (twin?.writes === false) return { ...routed, sure: twin.id, offers: [twin] };
  const [only, another] = offers;
  const isReadAtHand = only?.writes === false && !another && actions.get(only.id)?.room.id === atHand;
  if (isReadAtHand && likely.some(({ id, confidence }) => id === only.id && confidence >= leastSureAtHand))
    return { ...routed, sure: only.id };
  if (offers.length > 0) return routed;
  // A bare "Kosten" goes to the bookkeeping, but must not be turned away while an action here speaks of costs.
  const akin = usable(router.shortlist(text, 3, (one) => actions.has(one) && isRunning(one))).filter((one) =>
    isInItsWords(text, one),
  );
  if (akin.length > 0) return { ...routed, offers: akin };
  if (!barred || !catalog.actions.has(barred) || actions.has(barred)) return routed;
  const instead = usable(Object.keys(catalog.collisions.get(barred) ?? {})).slice(0, 3);
  return instead.length > 0 ? { ...routed, offers: instead } : { ...routed, outOfReach: "notYours" };
}

/** The actions of the same name in other rooms that it is known to collide with. */
function twinsOf(id: string, { collisions }: Catalog): string[] {
  return Object.keys(collisions.get(id) ?? {}).filter((other) => other.split(".")[1] === id.split(".")[1]);
}

function clearWinner(
  { candidates, unsure }: Routing,
  isRival: (id: string) => boolean,
  least = leastSure,
): string | undefined {
  const [first, ...others] = candidates;
  if (!first || first.confidence < (unsure ? leastSureAmidDoubt : least)) return undefined;
  const isClose = others.some(({ id, confidence }) => isRival(id) && confidence * lead > first.confidence);
  return isClose ? undefined : first.id;
}

function isLabel(text: string, { de, en }: Text): boolean {
  const said = wordsOf(text).join();
  return [de, en].some((label) => wordsOf(label).join() === said);
}

/** "Verlauf", "company details" */
export function isInItsWords(text: string, { label, summary }: Action): boolean {
  return !isSmallTalk(text) && besides(wordsOf(text), [...both(label), ...both(summary)]).every(isFiller);
}
