import {
  type Action,
  type Command,
  type Context,
  callFor,
  type FieldView,
  type Locale,
  type Problem,
  Refusal,
  type Result,
  type Room,
  refuse,
  runAction,
  runCommand,
  type Sheet,
} from "@prokura/core";
import type { Sql, TracedCall } from "@prokura/db";
import { sql } from "drizzle-orm";
import { act } from "../act";
import { eventsFor } from "../activity";
import { type Chat, notingChat, readingChat } from "../chat";
import type { ChatEvent } from "../protocol";
import type { Scope } from "../scope/scope";
import { addToTrace, tracedCall } from "../trace";
import { note } from "../transcript";
import { adviceAfter } from "./advice";
import { storable } from "./blank-items";
import type { Focus } from "./focus";
import { askingBack } from "./from-sentence";
import { overruled } from "./overruled";
import { phrases } from "./phrases";
import { afterCommand } from "./refocus";
import { type Scene, sceneIn } from "./scene";
import type { Stage } from "./stage";

interface Running {
  /** The revision that the person was looking at. */
  seen?: number;
  /** For a control: the events that say what was pressed. If it is refused, nothing at all is stored. */
  pressed?(after: Sheet | undefined): ChatEvent[];
  /** A form shows a refusal's choices at its field. Elsewhere they become a question. */
  isForm?: boolean;
}

/** One guided turn. What it says is stored with its next effect, or at its end. */
export class Turn {
  readonly scope: Scope;
  /** The input that means the open record. */
  readonly open: Record<string, string>;
  readonly calls: TracedCall[] = [];
  focus: Focus;
  private readonly shown: Scene | undefined;
  private current: Scene | undefined;
  private room: string | undefined;
  private unsaid: ChatEvent[] = [];
  private stored: Focus | undefined;

  constructor(
    readonly chat: Chat,
    { scope, scene, focus, open }: Stage,
    readonly locale: Locale,
  ) {
    this.scope = scope;
    this.open = open;
    this.shown = scene;
    this.current = scene;
    this.room = focus.room;
    this.focus = focus;
  }

  /** For what only makes sense in a flow. */
  get scene(): Scene {
    return { ...(this.current ?? refuse("unknownField", phrases.gone)), focus: this.focus };
  }

  say(...events: ChatEvent[]): void {
    this.unsaid.push(...events);
  }

  /** From now on the questions are those of this room's flow. */
  async enter(room: Room): Promise<void> {
    if (room.id === this.current?.room.id) return;
    this.room = room.id;
    this.focus = { told: this.focus.told };
    this.current = await readingChat(this.chat, (context) => sceneIn(context, room, this.focus));
  }

  async formOf({ form }: Action): Promise<FieldView[]> {
    return form ? readingChat(this.chat, form) : [];
  }

  /** False if it was refused. */
  async run(
    given: Command,
    { seen = this.current?.revision, pressed, isForm }: Running = {},
  ): Promise<boolean> {
    const { platform, actor } = this.chat;
    const before = this.current;
    const command = before ? storable(before.evaluation.sheet, given) : given;
    const id = "action" in command ? command.action : callFor(this.scene.evaluation.sheet, command).action;
    const { action, room } = platform.catalog.actions.get(id) ?? {};
    let [after, focus] = [before, this.focus];

    const keep = async (context: Context, result: Result): Promise<void> => {
      after = before && (await sceneIn(context, before.room, this.focus));
      let advice: ChatEvent[] = [];
      if (before && after && result.outcome === "done") {
        focus = afterCommand(this.focus, command, before.evaluation, after.evaluation);
        advice = adviceAfter({ shown: this.shown, before, after: { ...after, focus } });
      }
      const sheet = after?.evaluation.sheet;
      const question =
        result.outcome === "refused" && "action" in command && action?.fromSentence
          ? askingBack(command, result.problems)
          : undefined;
      if (result.outcome === "refused" && pressed && (isForm || !question))
        throw new Refusal(inTermsOf(given, result.problems));
      const performed = { action, room, result, sheet: room?.id === after?.room.id ? sheet : undefined };
      await this.store(context.tx, focus, [
        ...(pressed?.(sheet) ?? []),
        ...this.unsaid,
        ...(question ? [question] : await eventsFor(context, this.scope, performed)),
        ...advice,
        ...(sheet && result.outcome === "done" ? overruled(command, sheet) : []),
      ]);
    };
    const result = await act(
      this.chat,
      (options) =>
        "action" in command
          ? runAction(platform, actor, command, { ...options, seen })
          : runCommand(platform, actor, this.scene.room, command, { ...options, seen }),
      keep,
    );
    this.calls.push(tracedCall(id, result));
    this.current = after;
    this.focus = focus;
    this.stored = focus;
    this.unsaid = [];
    return result.outcome !== "refused";
  }

  /** `trace` commits with the last words, so that an answer to them finds it. */
  async end(trace?: (tx: Sql) => Promise<void>): Promise<void> {
    const isStored = this.unsaid.length === 0 && this.stored === this.focus;
    if (isStored && !trace) return;
    await notingChat(this.chat, async ({ tx }) => {
      if (!isStored) await this.store(tx, this.focus, this.unsaid);
      await trace?.(tx);
    });
  }

  /** Ends a turn that carries on an earlier one, and adds its calls to that one's trace. */
  endUnder(traceId: string | null | undefined): Promise<void> {
    if (!traceId) return this.end();
    return this.end(async (tx) => {
      for (const call of this.calls) await addToTrace(tx, traceId, { call });
    });
  }

  private async store(tx: Sql, focus: Focus, events: ChatEvent[]): Promise<void> {
    await note(tx, this.chat, events, {
      focus: { ...focus, room: this.room } satisfies Focus,
      locale: this.locale,
      spokeAt: sql`now()`,
    });
  }
}

/** A new item's problems name the id that it would have had. The control knows its fields by the paths it sent. */
function inTermsOf(command: Command, problems: Problem[]): Problem[] {
  const sent = "answers" in command ? Object.keys(command.answers) : [];
  const nameIn = (path = ""): string | undefined => path.split(".").at(-1);
  return problems.map((problem) => ({
    ...problem,
    field: sent.find((path) => nameIn(path) === nameIn(problem.field)) ?? problem.field,
    // The schema's own messages name keys and types.
    message: problem.code === "invalidInput" && problem.field ? phrases.checkThis : problem.message,
  }));
}
