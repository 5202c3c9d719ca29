import { verbatim } from "@prokura/core";
import type { ChatEvent, EventOf } from "../protocol";
import { openTrace } from "../trace";
import type { Intent } from "../typed/intent";
import { prefill } from "../typed/prefill";
import { type Routed, routeTyped } from "../typed/routed";
import { isQuestion, isRequest } from "../typed/talk";
import { understand } from "../typed/understand";
import { carryOut } from "./carry-out";
import { bearsOn, echo } from "./echo";
import { topicOnScreen } from "./scene";
import type { Stage } from "./stage";
import type { Turn } from "./turn";

export interface Typed {
  text: string;
  /** The id of the question that was on screen. */
  asked?: string;
  /** It stands in the question's place. */
  form?: EventOf<"form">;
  cardWaits: boolean;
  /** The message is in the transcript already, because it went to the model first. */
  isShown?: boolean;
}

/** A message is first an answer or a change to the flow, and otherwise goes where the router sends it. */
export async function typedTurn(turn: Turn, stage: Stage, typed: Typed, notice: ChatEvent[]): Promise<void> {
  const { text, asked, form, cardWaits, isShown } = typed;
  const { scene, scope, lastSeq } = stage;
  const [createdAt, began] = [new Date(), performance.now()];
  const atHand = scene?.evaluation.record?.stage === "submitted" ? undefined : scene?.room.id;
  const routed = routeTyped(turn.chat.platform, scope, text, turn.locale, atHand);
  const milliseconds = Math.round((performance.now() - began) * 100) / 100;

  const topic = scene && !form ? topicOnScreen(scene, asked) : undefined;
  const intents =
    (form && intoForm(text, form, routed)) ??
    understand(text, scene ? { ...scene, topic, routed, cardWaits } : { routed, cardWaits });
  const question = scene && intents.some((intent) => bearsOn(topic, intent)) ? echo(scene, topic) : [];
  if (!isShown) turn.say(...question, { type: "user", text: verbatim(text) }, ...notice);
  await carryOut(turn, intents, text);

  const { candidates, unsure, question: pair } = routed.routing;
  const offered = intents.flatMap((intent) =>
    "show" in intent && intent.show.type === "choice" ? intent.show.options.map(({ action }) => action) : [],
  );
  const between = routed.question && offered.length > 0 ? pair?.between : undefined;
  await turn.end((tx) =>
    openTrace(tx, turn.chat, {
      id: crypto.randomUUID(),
      mode: "guided",
      afterSeq: lastSeq,
      routing: { candidates, unsure, asked: between, milliseconds },
      offered,
      calls: turn.calls,
      createdAt,
      endedAt: new Date(),
    }),
  );
}

/** A value that is typed below an open form belongs in it. */
function intoForm(text: string, form: EventOf<"form">, { sure }: Routed): Intent[] | undefined {
  if ((isQuestion(text) || isRequest(text)) && sure !== form.action) return undefined;
  const found = prefill(text, form.fields);
  return Object.keys(found).length > 0
    ? [{ show: { ...form, filled: { ...form.filled, ...found } } }]
    : undefined;
}

export interface Chosen {
  action: string;
  /** The message that raised the question. */
  text: string;
  traceId: string | null;
}

/** The answer to a choice is in the transcript by now. */
export async function chosenTurn(turn: Turn, { action, text, traceId }: Chosen): Promise<void> {
  await carryOut(turn, [{ open: action }], text);
  await turn.endUnder(traceId);
}
