import type { Action, Article, Locale, Routing, Text } from "@prokura/core";
import type { Equipment, Scope } from "../scope/scope";
import { isSmallTalk, isUndo } from "./talk";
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
  outOfReach?: "notBuilt" | "notYours";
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
/** To be acted on unasked, the first candidate needs this chance, and four times that of any other offer. */
const [leastSure, lead] = [0.6, 4];

export function routeTyped(equipment: Equipment, { actions }: Scope, text: string, locale: Locale): Routed {
  const { router, catalog, library } = equipment;
  // What is not built yet stays in the running, or its messages would fall to whatever resembles it.
  const routing = router.route(text, (id) => actions.has(id) || !catalog.actions.has(id));
  const usable = (ids: readonly string[]): Action[] => ids.flatMap((id) => actions.get(id)?.action ?? []);
  const likely = routing.candidates.filter(({ confidence }) => confidence >= faintest);
  const offers = usable(likely.map(({ id }) => id));
  const routed = { routing, offers, usable, article: () => library.search(text, locale)[0] };

  const named = [...actions.values()].find(
    ({ action }) => isLabel(text, action.label) || (action.id === undo && isUndo(text)),
  )?.action;
  if (named) return { ...routed, sure: named.id, offers: [named] };
  const pair = usable(routing.question?.between ?? []);
  if (pair.length === 2) return { ...routed, offers: pair, question: routing.question?.text };

  const id = clearWinner(routing, (other) => actions.has(other));
  if (id && (actions.has(id) || id === knowledge || id === logout)) return { ...routed, sure: id };
  if (offers.length > 0) return routed;
  // A bare "Kosten" goes to the bookkeeping, but must not be turned away while an action here speaks of costs.
  const akin = usable(router.shortlist(text, 3, (one) => actions.has(one))).filter((one) =>
    isInItsWords(text, one),
  );
  if (akin.length > 0) return { ...routed, offers: akin };
  if (id || (!routing.unsure && routing.question)) return { ...routed, outOfReach: "notBuilt" };
  const barred = clearWinner(router.route(text), () => false);
  if (!barred || !catalog.actions.has(barred)) return routed;
  const instead = usable(Object.keys(catalog.collisions.get(barred) ?? {})).slice(0, 3);
  return instead.length > 0 ? { ...routed, offers: instead } : { ...routed, outOfReach: "notYours" };
}

function clearWinner({ candidates, unsure }: Routing, isRival: (id: string) => boolean): string | undefined {
  const [first, ...others] = candidates;
  if (!first || unsure || first.confidence < leastSure) return undefined;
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
