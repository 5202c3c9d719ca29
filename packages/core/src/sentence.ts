import type { Button } from "./report";
import type { Text } from "./text";

/** What a person typed, for a room to read without a model. */
export interface Sentence {
  text: string;
  /** The `input` of the record that is open, which "it" means. */
  open: Record<string, string>;
}

/** What a sentence gives for one action. Where nothing is missing, the action is called with it, and meets its gate. */
export interface Reading {
  /** A required key that is absent is taken from the open record. One that is `null` is asked for. */
  input: Record<string, unknown>;
  /** The sentence says too little, so the person gets the form, with whatever its labels find. */
  needsForm?: boolean;
  /** To be settled first, such as which of two clients is meant. */
  question?: {
    text: Text;
    buttons?: Button[];
    /** A button for this action only clears the way, and the sentence is then read again. */
    detour?: string;
  };
}
