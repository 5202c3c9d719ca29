import {
  type Call,
  type Command,
  type FieldView,
  listOf,
  type Sheet,
  type Text,
  verbatim,
} from "@prokura/core";
import { joined } from "../labels";
import type { ChatEvent } from "../protocol";
import type { Intent } from "../typed/intent";
import { phrases, removing } from "./phrases";
import { placeLabel, questionFor } from "./question";
import type { Scene } from "./scene";
import { pathsOf, type Topic } from "./topics";

// Questions and controls are not stored, so the transcript gets them in words.

/** The question, for the transcript. */
export function echo({ flow, evaluation }: Scene, topic: Topic | undefined): ChatEvent[] {
  if (!topic) return [];
  if (topic.kind === "rule") return [{ type: "guide", text: topic.note.message }];
  const { about, text } = questionFor(flow, evaluation, topic);
  const whose = topic.kind === "fields" && topic.entry.itemId !== undefined ? about : undefined;
  return [{ type: "guide", text: joined([whose, text], ": ") }];
}

/** Whether it answers the question on screen, rather than changing the subject. */
export function bearsOn(topic: Topic | undefined, doing: Intent | Command): boolean {
  if (!topic || "say" in doing || "show" in doing || "open" in doing) return false;
  if (topic.kind === "rule" || topic.kind === "among") return !("action" in doing);
  if (topic.kind !== "fields") return false;
  const paths = pathsOf(topic);
  return "skip" in doing || ("answers" in doing && paths.some((path) => path in doing.answers));
}

/** What was pressed, as the form would show it. */
export function inWords(
  command: Exclude<Command, Call>,
  before: Sheet,
  after: Sheet,
  labelled: boolean,
): Text {
  if ("remove" in command) return removing(before.entry(command.remove)?.title() ?? phrases.noAnswer);
  if ("add" in command) {
    const list = before.sections[command.add];
    return list?.kind === "list" ? list.addLabel : phrases.noAnswer;
  }
  const places = Object.keys(command.answers).flatMap((path) => before.locate(path) ?? []);
  const values = places.map(({ entry, name }) =>
    (after.entry(entry.path) ?? after.entriesOf(entry.sectionKey).at(-1))?.show(name),
  );
  const separator = places.every(({ field }) => field.control === "text") ? " " : ", ";
  const answer = values.some(Boolean) ? joined(values, separator) : phrases.noAnswer;
  return labelled
    ? joined([placeLabel(before, Object.keys(command.answers)[0] ?? ""), answer], ": ")
    : answer;
}

/** A form that was sent: its title, and a line for each value. */
export function formInWords(title: Text, fields: readonly FieldView[], input: unknown): Text {
  const values = new Map(Object.entries(input ?? {}));
  const lines = fields.flatMap(({ path, label, options }) => {
    const given = [values.get(path) || []].flat().map(String);
    const shown = given.map((one) => options?.find(({ value }) => value === one)?.label ?? verbatim(one));
    return values.has(path)
      ? [joined([label, given.length > 0 ? listOf(shown) : phrases.noAnswer], ": ")]
      : [];
  });
  return joined([title, ...lines], "\n");
}
