import type { FieldView } from "./flow/view";
import type { Text } from "./text";

/** What a control in the form or the chat asks for. Paths are `section.field` or `list.itemId.field`. */
export type Command =
  | { answers: Record<string, unknown> }
  | { add: string; values?: Record<string, unknown> }
  | { remove: string }
  | { action: string; input: unknown };

export interface Button {
  label: Text;
  detail?: Text;
  command: Command;
}

/** A row's first cell links to its record. */
export interface Table {
  columns: { label: Text; isFigure?: boolean }[];
  rows: { url?: string; cells: Text[] }[];
}

/** A result as a person sees it, drawn the same way in the chat, the form and the preview. */
export interface Report {
  title: Text;
  /** The record or list that it is about. */
  url?: string;
  table?: Table;
  rows?: { label: Text; detail?: Text; value: Text; total?: boolean }[];
  links?: { label: Text; url: string; warning?: Text }[];
  buttons?: Button[];
  remarks?: Text[];
}

/** What a person is asked to approve. */
export interface Card {
  /** The act as a verb; it is also the button's label. */
  title: Text;
  rows: ChangeLine[];
  consequence: Text;
  /** What Change lets the person edit. Each `path` is a key of the action's input. */
  fields?: FieldView[];
}

/** One value before and after. A side is absent where there was, or is, none. */
export interface ChangeLine {
  label: Text;
  before?: Text;
  after?: Text;
}
