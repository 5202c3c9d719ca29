import type { Note } from "@prokura/core";
import type { ChatEvent } from "../protocol";
import { type Scene, topicOnScreen } from "./scene";
import { openTopics, pathsOf, type Topic } from "./topics";

interface Edit {
  /** When the turn began. One message can make several edits, with no question shown between them. */
  shown: Scene | undefined;
  before: Scene;
  after: Scene;
}

/** Each piece of advice is told once: with its question if that is still to come, or else after the edit that raised it. */
export function adviceAfter({ shown, before, after }: Edit): ChatEvent[] {
  const onScreen = shown?.room.id === after.room.id ? notesWith(shown, [topicOnScreen(shown)]) : [];
  const told = [...onScreen, ...adviceDue(before)];
  const toCome = notesWith(after, [topicOnScreen(after), ...openTopics(after.evaluation)]);
  const news = adviceDue(after).filter(
    (note) => ![...told, ...toCome].some((other) => saysTheSame(note, other)),
  );
  const byWords = new Map(news.map(({ message }) => [message.de, message]));
  return [...byWords.values()].map((text) => ({ type: "guide", text }));
}

/** The advice that no open question will bring along. */
function adviceDue(scene: Scene): Note[] {
  const waiting = notesWith(scene, openTopics(scene.evaluation));
  return scene.evaluation.notes.filter(
    (note) => (note.level === "warns" || note.level === "informs") && !waiting.includes(note),
  );
}

function notesWith({ evaluation }: Scene, topics: (Topic | undefined)[]): Note[] {
  const paths = topics.flatMap((topic) => (topic?.kind === "fields" ? pathsOf(topic) : []));
  return evaluation.notes.filter(({ at }) => paths.includes(at));
}

/**
 * A rule is news again only about another answer, whatever its figures.
 * Another rule may take over its words once a choice is made.
 */
function saysTheSame(one: Note, other: Note): boolean {
  return one.code === other.code ? one.at === other.at : one.message.de === other.message.de;
}
