import { type Call, isRefusal, type Problem, Sheet } from "@prokura/core";
import { joined } from "../labels";
import type { ChatEvent } from "../protocol";
import type { Intent } from "../typed/intent";
import { openAction } from "./open-action";
import { phrases, stillMissing } from "./phrases";
import { choiceButtons } from "./question";
import { goingTo, skipping, untouchedItem } from "./refocus";
import { fieldsTopic, openTopics, questionsIn } from "./topics";
import type { Turn } from "./turn";

/** Does what a typed message was understood to ask for, up to the first refusal. */
export async function carryOut(turn: Turn, intents: readonly Intent[], text: string): Promise<void> {
  for (const intent of intents) {
    if (asksBack(intent)) turn.focus = { ...turn.focus, askedBack: true };
    if ("say" in intent) turn.say({ type: "guide", text: intent.say, buttons: intent.buttons });
    else if ("show" in intent) turn.say(intent.show);
    else if ("open" in intent)
      await carryOut(turn, await openAction(turn, intent.open, text, intent.isPlain), text);
    else if ("send" in intent) await send(turn, intent.send, intent.form);
    else if ("among" in intent) turn.focus = { ...turn.focus, among: intent.among };
    else if ("skip" in intent) skip(turn, intent.skip);
    else if ("goTo" in intent) await goTo(turn, intent.goTo);
    else if (!(await ("answers" in intent ? save(turn, intent.answers) : turn.run(intent)))) return;
  }
}

async function send(turn: Turn, call: Call, form: ChatEvent): Promise<void> {
  if (!(await turn.run(call))) turn.say(form);
}

function asksBack(intent: Intent): boolean {
  return "say" in intent
    ? Boolean(intent.buttons?.length)
    : "show" in intent && intent.show.type === "choice";
}

export async function goTo(turn: Turn, path: string): Promise<void> {
  const { evaluation, focus } = turn.scene;
  const { sheet } = evaluation;
  const place = sheet.sections[path]?.kind === "list" ? untouchedItem(sheet, path) : path;
  const item = sheet.entry(place ?? "");
  // Where an item has answers already, any of them may be the one to change.
  if (item && Object.keys(item.stored).length > 0)
    turn.focus = { ...focus, among: { paths: questionsIn(item) } };
  else if (place) turn.focus = goingTo(focus, sheet, place);
  else await turn.run({ add: path });
}

export function skip(turn: Turn, id: string): void {
  const open = openTopics(turn.scene.evaluation);
  const isOpen = open.some((topic) => topic.id === id);
  turn.focus = skipping(turn.focus, id, isOpen);
  const reply = open.length > 1 ? phrases.comesBack : phrases.lastOpen;
  turn.say({ type: "guide", text: isOpen ? reply : phrases.unchanged });
}

/** Keeps what is well formed, and says how to fix the rest. */
async function save(turn: Turn, answers: Record<string, unknown>): Promise<boolean> {
  const { sheet } = turn.scene.evaluation;
  const problems = problemsWith(sheet, answers);
  const good = Object.entries(answers).filter(([path]) => !problems.has(path));
  const saved = good.length === 0 || (await turn.run({ answers: Object.fromEntries(good) }));
  for (const [path, { message, choices }] of problems) {
    const label = Object.keys(answers).length > 1 ? sheet.locate(path)?.field.label : undefined;
    turn.say({ type: "guide", text: joined([label, message], ": "), buttons: choiceButtons(path, choices) });
  }
  if (saved && problems.size === 0) sayWhatIsMissing(turn, Object.keys(answers)[0] ?? "");
  return saved;
}

/** The question about a group comes again until all its parts are there. */
function sayWhatIsMissing(turn: Turn, path: string): void {
  const topic = fieldsTopic(turn.scene.evaluation.sheet, path);
  if (!topic?.entry.section.fields[topic.names[0] ?? ""]?.group) return;
  const { entry, names } = topic;
  const open = entry.unanswered().filter((name) => names.includes(name));
  const labels = open.flatMap((name) => entry.section.fields[name]?.label ?? []);
  if (labels.length > 0) turn.say({ type: "guide", text: stillMissing(labels) });
}

/** Reads the answers into a copy, in order, because one can decide how the next is read. */
function problemsWith({ sections, stored }: Sheet, answers: Record<string, unknown>): Map<string, Problem> {
  const copy = new Sheet(sections, structuredClone(stored));
  const problems = new Map<string, Problem>();
  for (const [path, given] of Object.entries(answers)) {
    const place = copy.locate(path);
    try {
      if (place) place.entry.stored[place.name] = place.field.read(given, place.entry);
    } catch (error) {
      if (!isRefusal(error)) throw error;
      if (error.problems[0]) problems.set(path, error.problems[0]);
    }
  }
  return problems;
}
