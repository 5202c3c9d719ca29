import { type Context, type Evaluation, type Flow, flowsBegun, type Room } from "@prokura/core";
import type { OpenChat } from "../chat";
import type { Question } from "../protocol";
import { flowsAhead } from "../scope/flows";
import { withBlankItems } from "./blank-items";
import { showsLink } from "./exchange";
import type { Focus } from "./focus";
import { goOnWith } from "./phrases";
import { placeOf } from "./place";
import { questionFor } from "./question";
import { nextTopic, openTopics, type Topic } from "./topics";

/** All that guided mode goes by. */
export interface Scene {
  room: Room;
  flow: Flow;
  evaluation: Evaluation;
  revision: number;
  focus: Focus;
  /** Nothing has been said and nothing started, so nothing is asked yet. */
  isUntouched: boolean;
}

export async function loadScene(context: Context, open: OpenChat): Promise<Scene | undefined> {
  const { led, focus } = placeOf(context.company, open);
  const scene = led && (await sceneIn(context, led, focus));
  const isUntouched = open.conversation.lastSeq === 0 && flowsBegun(context.company).length === 0;
  return scene && { ...scene, isUntouched };
}

export async function sceneIn(context: Context, room: Room, focus: Focus): Promise<Scene | undefined> {
  const { flow } = room;
  if (!flow) return undefined;
  const evaluation = withBlankItems(await flow.load(context));
  return { room, flow, evaluation, revision: context.revision, focus, isUntouched: false };
}

/** What the person was looking at. A question that has been settled elsewhere since counts as none. */
export function topicOnScreen({ evaluation, focus, isUntouched }: Scene, asked?: string): Topic | undefined {
  if (isUntouched) return undefined;
  const current = nextTopic(evaluation, focus);
  return [current, ...openTopics(evaluation)].find(({ id }) => id === (asked ?? current.id));
}

export function questionOnScreen(scene: Scene, asked?: string): Question | undefined {
  const topic = topicOnScreen(scene, asked);
  return topic && questionFor(scene.flow, scene.evaluation, topic);
}

export async function liveQuestion(
  context: Context,
  scene: Scene,
  rooms: Room[],
): Promise<Question | undefined> {
  const { room, flow, evaluation, focus, isUntouched } = scene;
  if (isUntouched) return undefined;
  const topic = nextTopic(evaluation, focus);
  const question = questionFor(flow, evaluation, topic);
  const { conversationId } = context.actor;
  if (topic.kind === "ready" && conversationId && (await showsLink(context.tx, conversationId)))
    return { ...question, buttons: [] };
  if (topic.kind === "submitted") {
    const onward = flowsAhead({ rooms, company: context.company }).map(({ title, flow }) => ({
      label: goOnWith(title),
      command: { action: flow.declaration.start.id, input: {} },
    }));
    return { ...question, buttons: [...question.buttons, ...onward] };
  }
  if (topic.kind !== "fields") return question;
  for (const panel of room.panels ?? []) {
    const report = panel.at === topic.entry.sectionKey && (await panel.report(context, evaluation));
    if (report) question.panels.push(report);
  }
  return question;
}
