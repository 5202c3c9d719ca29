import { fieldsIn, offerAsAnswer, takesAnyText } from "./answer";
import type { Reader } from "./intent";
import { articleFor, choice, followRouter } from "./requests";
import { isRemark, isUnsure } from "./talk";

const wish =
  /\b(i|we|ich|wir)(['’]d)? (\p{L}+ ){0,2}(want|need|would|like|möchten?|will|wollen|brauchen?|benötigen?|muss|müssen)\b/iu;

/**
 * "Our GmbH exists already and needs a tax number" asks for another form, and is no answer in this one.
 * Once this one is begun it takes a plain wish. Where a description is asked for, that could still be one.
 */
export const readOtherFlow: Reader = (text, situation) => {
  const { routed, flow, evaluation, topic } = situation;
  const [likeliest] = routed.routing.candidates;
  const meant = routed.starts.find(({ id }) => id === likeliest?.id && id !== flow.declaration.start.id);
  if (!meant && !routed.inTheWay) return undefined;
  const asked = topic?.kind === "fields" ? fieldsIn(topic) : [];
  if ((evaluation.record || asked.some(takesAnyText)) && !wish.test(text)) return undefined;
  if (!asked.some(({ control }) => control === "longText")) return followRouter(text, situation);
  if (!isRemark(text, true)) return undefined;
  const reply = meant ? choice({ offers: [meant] }) : followRouter(text, situation);
  return reply && [...reply, ...offerAsAnswer(text, situation)];
};

/** Someone who does not know what to begin with is not put into any form. */
export const readUndecided: Reader = (text, { routed }) => {
  const { starts, offers, isUndecided } = routed;
  if (!isUndecided || !isUnsure(text) || !offers.some((one) => starts.includes(one))) return undefined;
  return [...(articleFor(routed) ?? []), ...(choice({ offers: starts }) ?? [])];
};
