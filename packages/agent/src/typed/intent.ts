import type { Button, Call, Command, Evaluation, Flow, Room, Text } from "@prokura/core";
import type { Focus } from "../guided/focus";
import type { Topic } from "../guided/topics";
import type { ChatEvent } from "../protocol";
import type { Routed } from "./routed";

/** One thing that a typed message asks for. Answers are as typed: their fields read them. */
export type Intent =
  | Command
  | { goTo: string }
  | { skip: string }
  | { among: NonNullable<Focus["among"]> }
  | { say: Text; buttons?: Button[] }
  | { show: ChatEvent }
  /** A form that typing has completed. If it is refused, it comes back with all that it held. */
  | { send: Call; form: ChatEvent }
  /** An action by its id, whose input is still to be found. `isPlain`: a room has understood every word. */
  | { open: string; isPlain?: boolean };

/** All there is to go by for a person with no flow. */
export interface Hearing {
  routed: Routed;
  cardWaits: boolean;
}

export interface Situation extends Hearing {
  room: Room;
  flow: Flow;
  evaluation: Evaluation;
  /** The question on screen. */
  topic: Topic | undefined;
  focus?: Focus;
}

/** One way of understanding a message. Undefined where it does not apply. */
export type Reader = (text: string, situation: Situation) => Intent[] | undefined;
