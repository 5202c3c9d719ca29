import type { Action, Context } from "./action";
import type { Audience } from "./entitlement";
import type { Flow } from "./flow/define-flow";
import type { Evaluation } from "./flow/evaluate";
import type { Button, Report } from "./report";
import type { Guard } from "./runner/guard";
import type { Sentence } from "./sentence";
import type { Submission } from "./submission";
import type { Text } from "./text";
import type { Describer } from "./trail/describer";

/** A live report in a flow's form: inside the section named by `at`, or else after the last one. */
export interface Panel<Answers = unknown> {
  at?: string;
  report(context: Context, state: Evaluation<Answers>): Promise<Report | undefined>;
}

export interface OpenRecord {
  title: Text;
  /** Such as `{ invoice: "RE-2027-0004", client: "Acme GmbH" }`. An action's key of that name defaults to it. */
  input: Record<string, string>;
}

interface RoomDeclaration<Answers> extends Audience {
  id: string;
  title: Text;
  /** One line, for the catalog and the model's index of rooms. */
  summary: Text;
  /** The room's module of the prompt. */
  prompt: string;
  /** Its progress is returned with every result in the room. */
  flow?: Flow<Answers>;
  /** Beyond those that the flow and the submissions bring. */
  actions: readonly Action[];
  submissions?: readonly Submission[];
  panels?: readonly Panel<Answers>[];
  /** For a page that shows one of the room's records: a few facts that name it, and the input that means it. */
  openRecord?(context: Context, id: string): Promise<OpenRecord | undefined>;
  /** What the chat suggests below a report on that record. */
  nextSteps?(context: Context, id: string): Promise<Button[]>;
  /** The action that a sentence asks for beyond doubt, going by what the router cannot know: names and the open record. */
  recognise?(context: Context, sentence: Sentence): Promise<string | undefined>;
  /** What has happened in the actor's conversation outside its turns. The model hears it once, with the next message. */
  news?(context: Context): Promise<object | undefined>;
  /** Puts the changes to each of its tables into words, by table name. */
  tables?: Record<string, Describer>;
  guard?: Guard;
  /** Ends every write of a company that it suits, whoever makes it: for what has to follow from the work of any room. */
  afterWrite?(context: Context): Promise<void>;
  /** A file of messages that ask for its actions, from which the router learns. */
  examples?: URL;
  /** What an empty chat offers to say first. */
  starters?: readonly Text[];
}

export type Room = RoomDeclaration<unknown>;

export function defineRoom<Answers>(room: RoomDeclaration<Answers>): Room {
  const links = (room.submissions ?? []).map((submission) => submission.action);
  return { ...room, actions: [...(room.flow?.actions ?? []), ...room.actions, ...links] };
}
