import type { Action } from "@prokura/core";
import { notWhile, phrases } from "../guided/phrases";
import { isEdit } from "../scope/flows";
import { asksForText, offerAsAnswer } from "./answer";
import { aboutItem, inFlow } from "./flow-actions";
import { fieldHelp } from "./help";
import type { Hearing, Intent, Situation } from "./intent";
import { isInItsWords, knowledge, logout, type Routed } from "./routed";
import { asksWhether, isHedged, isQuestion, isRequest, isSmallTalk, isUnsure } from "./talk";
import { wordsOf } from "./words";

// Messages that are neither an answer nor a change, and so go where the router sends them.

/** Up to this many words, a request is too terse to be a name or a description. */
const terse = 6;

/**
 * A question or a request for something beside the flow's answers. The router takes "Capital Coffee" for a
 * change of capital, so while free text is asked for, it counts only if the message also sounds like a request.
 */
export function readPlainRequest(text: string, situation: Situation): Intent[] | undefined {
  const { routed, flow } = situation;
  const { sure, offers, question, outOfReach } = routed;
  const item = aboutItem(text, situation);
  if (item) return item;
  const namesOne = offers.some((action) => !isEdit(flow, action.id) && isInItsWords(text, action));
  const isAboutUs = /^(our|unsere?) /i.test(text) && offers.some(({ id }) => !isEdit(flow, id));
  if (isUnsure(text) || !(sure || question || outOfReach || namesOne || isAboutUs)) return undefined;
  if (sure ? isEdit(flow, sure) : question && offers.every(({ id }) => isEdit(flow, id))) return undefined;
  if (isQuestion(text)) return followRouter(text, situation);

  const asks = isRequest(text);
  if (!asksForText(situation)) return asks ? followRouter(text, situation) : undefined;
  if (!asks && !namesOne && !isAboutUs) return undefined;
  const isCertain = asks && !outOfReach && (sure === logout || wordsOf(text).length <= terse);
  const reply =
    isCertain || outOfReach || sure === knowledge ? followRouter(text, situation) : choice(routed);
  return reply && isCertain ? reply : reply && [...reply, ...offerAsAnswer(text, situation)];
}

/** Submitted answers cannot change, so "the capital is paid in" is no longer taken for a change of capital. */
export function readAfterSubmit(text: string, situation: Situation): Intent[] | undefined {
  const { routed, flow, room, evaluation } = situation;
  if (evaluation.record?.stage !== "submitted") return undefined;
  const offers = routed.offers.filter(({ id }) => !isEdit(flow, id));
  const isElsewhere = offers.some((action) => !room.actions.includes(action));
  if (routed.sure && isEdit(flow, routed.sure)) {
    const ids = [...routed.routing.candidates.map(({ id }) => id), flow.declaration.reopenWith ?? []].flat();
    return choice({ offers: routed.usable([...new Set(ids)].filter((id) => !isEdit(flow, id))) });
  }
  if (!isElsewhere) return undefined;
  const question = offers.length === routed.offers.length ? routed.question : undefined;
  return followRouter(text, { ...situation, routed: { ...routed, offers, question } });
}

/** Before a field with a format is handed words that it can only refuse. */
export function readOtherSubject(text: string, situation: Situation): Intent[] | undefined {
  const { routed, flow } = situation;
  const { sure, question } = routed;
  const isElsewhere = sure
    ? !isEdit(flow, sure)
    : question && !routed.offers.every(({ id }) => isEdit(flow, id));
  return isElsewhere || isRequest(text) ? followRouter(text, situation) : undefined;
}

export function followRouter(text: string, hearing: Hearing | Situation): Intent[] | undefined {
  const { routed } = hearing;
  const { sure, offers, outOfReach } = routed;
  const asks = isQuestion(text);
  if (isUnsure(text) || (isSmallTalk(text) && !isRequest(text) && !(asks && sure))) return undefined;
  if (sure === logout)
    return [isHedged(text) ? { say: phrases.staysSignedIn } : { show: { type: "logout" } }];
  const action = asksWhether(text) ? undefined : offers.find(({ id }) => id === sure);
  if (action && !(asks && "flow" in hearing && isEdit(hearing.flow, action.id)))
    return goOn(text, action, hearing);

  const answer = (asks && !routed.question) || sure === knowledge ? articleFor(routed) : undefined;
  if (answer) return answer;
  if (sure === knowledge)
    return [{ say: phrases.noArticle }, ...("flow" in hearing ? fieldHelp(text, hearing) : [])];
  if (routed.inTheWay) {
    const { id, label } = routed.inTheWay.flow.declaration.abandon;
    return [
      { say: notWhile(routed.inTheWay.title), buttons: [{ label, command: { action: id, input: {} } }] },
    ];
  }
  if (outOfReach) return [{ say: phrases[outOfReach] }];
  return asks && routed.routing.unsure && !routed.question ? undefined : choice(routed);
}

function goOn(text: string, action: Action, hearing: Hearing | Situation): Intent[] | undefined {
  const isLink = "flow" in hearing && action.id === hearing.flow.declaration.submitWith;
  const writesAtOnce = action.writes && action.confirmation === "execute" && !action.form;
  const isDoubtful = action.writes && (isHedged(text) || (writesAtOnce && isQuestion(text)));
  if (isDoubtful && !isLink) return choice({ offers: [action] });
  // It would be called straight from the sentence, and "how do I …?" may only want to know.
  if (action.writes && action.fromSentence && isQuestion(text) && !isRequest(text))
    return [...(articleFor(hearing.routed) ?? []), ...(choice({ offers: [action] }) ?? [])];
  return ("flow" in hearing ? inFlow(text, action, hearing) : undefined) ?? [{ open: action.id }];
}

export function choice({ offers, question }: Pick<Routed, "offers" | "question">): Intent[] | undefined {
  if (offers.length === 0) return undefined;
  const text = question ?? (offers.length > 1 ? phrases.whichOne : phrases.didYouMean);
  const options = offers.map(({ id, label }) => ({ action: id, label }));
  return [{ show: { type: "choice", text, options } }];
}

export function articleFor(routed: Routed): Intent[] | undefined {
  const article = routed.article();
  if (!article) return undefined;
  const { slug, title, body, statute } = article;
  const opening = (markdown: string): string => markdown.trim().split(/\n\s*\n/)[0] ?? "";
  const answer = { de: opening(body.de), en: opening(body.en) };
  return [{ show: { type: "article", slug, title, answer, statute } }];
}
