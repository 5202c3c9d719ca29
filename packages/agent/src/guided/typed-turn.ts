import { type Button, refuseAsForbidden, verbatim } from "@prokura/core";
import type { ChatEvent, EventOf } from "../protocol";
import { companyDetails } from "../scope/scope";
import { openTrace } from "../trace";
import { asksForText } from "../typed/answer";
import type { Intent } from "../typed/intent";
import { choice } from "../typed/requests";
import { type Routed, routeTyped } from "../typed/routed";
import { understand } from "../typed/understand";
import { carryOut } from "./carry-out";
import { bearsOn, echo } from "./echo";
import { intoForm, pressByName } from "./into-controls";
import { phrases } from "./phrases";
import { topicOnScreen } from "./scene";
import type { Stage } from "./stage";
import type { Turn } from "./turn";

export interface Typed {
  text: string;
  /** The id of the question that was on screen. */
  asked?: string;
  /** It stands in the question's place. */
  form?: EventOf<"form">;
  /** The buttons of the question that the last reply asked. */
  answers?: Button[];
  /** The action that a room finds it to ask for. */
  recognised?: string;
  cardWaits: boolean;
  /** The message is in the transcript already, because it went to the model first. */
  isShown?: boolean;
}

/** A message is first an answer or a change to the flow, and otherwise goes where the router sends it. */
export async function typedTurn(turn: Turn, stage: Stage, typed: Typed, notice: ChatEvent[]): Promise<void> {
  const { text, asked, form, answers = [], recognised, cardWaits, isShown } = typed;
  const { scene, scope, lastSeq } = stage;
  const [createdAt, began] = [new Date(), performance.now()];
  const atHand = scene?.evaluation.record?.stage === "submitted" ? undefined : scene?.room.id;
  const routed = routeTyped(turn.chat.platform, scope, text, turn.locale, atHand);
  const milliseconds = Math.round((performance.now() - began) * 100) / 100;

  const topic = scene && !form ? topicOnScreen(scene, asked) : undefined;
  // "Invoicing for dentists" may be what the form asks for.
  const isAnswering = scene && topic && asksForText({ topic });
  const isTooEarly = recognised === companyDetails || routed.awaitsLegalForm;
  const intents: Intent[] =
    (isTooEarly && !isAnswering ? await askLegalForm(turn) : undefined) ??
    (recognised && !isAnswering ? takeUp(turn, recognised, routed) : undefined) ??
    (scene && atHand ? undefined : await pressByName(turn, text, answers)) ??
    (form && (await intoForm(turn, text, form, routed))) ??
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

/** Nothing is filled in from the message: the business that it names is the client. */
async function askLegalForm(turn: Turn): Promise<Intent[]> {
  const { action } = turn.scope.actions.get(companyDetails) ?? refuseAsForbidden();
  const fields = (await turn.formOf(action))
    .filter(({ path }) => path === "name" || path === "legalForm")
    .map((field) => ({ ...field, optional: false }));
  return [
    { say: phrases.legalFormFirst },
    { show: { type: "form", action: action.id, title: action.label, fields, filled: {} } },
  ];
}

/** A room knows only its own sentences. Where the router is sure of another subject, the person decides. */
function takeUp({ scope }: Turn, id: string, routed: Routed): Intent[] | undefined {
  const { sure } = routed;
  return sure && scope.actions.get(sure)?.room.openRecord === undefined
    ? choice({ offers: routed.usable([id, sure]) })
    : [{ open: id, isPlain: true }];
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
