import type { Button, Command, FieldView, NoteView, Problem, Report, Text } from "@prokura/core";

/** What a person sends. The server owns the history, so this is all that a browser can add to it. */
export type ChatInput =
  /** `asked` is the id of the question that was on screen. */
  | { text: string; asked?: string }
  /** A control or button in the chat. It costs no model call. */
  | { command: Command; asked?: string; seen?: number }
  /** Asks for this field next, or adds to this list. */
  | { goTo: string }
  /** The answer to the latest `choice`: an action's id. */
  | { choose: string }
  /** Leaves the question with this id for later. */
  | { skip: string };

/** Whether the input was taken. If not, nothing was stored and the browser keeps what was typed. */
export type ChatReply = { accepted: true } | { accepted: false; problems: Problem[] };

/** The transcript, in the order it is shown. */
export type ChatEvent =
  /** Typed words are the same in both languages; a control's answer is shown as the form would. */
  | { type: "user"; text: Text }
  /** A batch of the model's Markdown. Batches of one `reply` join into one message. */
  | { type: "model"; reply: string; text: string }
  /** Guided mode speaking: plain text. It `resumes` an action, which reads the message again, after the button for another. */
  | { type: "guide"; text: Text; buttons?: Button[]; resumes?: { after: string; action: string } }
  /** One action, in a line. `revision` is what Undo takes back. */
  | { type: "activity"; label: Text; failed: boolean; details: Text[]; revision?: number }
  /** `isNew`: its record has just been made, so the page that asked for it opens it. */
  | { type: "report"; report: Report; isNew?: boolean }
  /** Drawn from the proposal's row, so it is the same after a reload. */
  | { type: "card"; proposalId: string }
  /** The way to a preview page, with what is amiss there. */
  | { type: "link"; url: string; label: Text; readyToSubmit: boolean; notes?: Text[] }
  /** The message fits more than one action. Nothing is done until one is chosen. */
  | { type: "choice"; text: Text; options: { action: string; label: Text; detail?: Text }[] }
  /** An action's input, sent back as a command: `filled`, which was read from the message, and what is entered. */
  | {
      type: "form";
      action: string;
      title: Text;
      fields: FieldView[];
      filled: Record<string, string>;
      /** Read from the message too, but without a field. */
      carried?: Record<string, unknown>;
      /** The paths that are still missing, where all else has been read. */
      asks?: string[];
    }
  /** A help page. In guided mode it comes with its first paragraph, as Markdown, and its statute. */
  | { type: "article"; slug: string; title: Text; answer?: Text; statute?: string }
  /** The person asked to be signed out. */
  | { type: "logout" }
  /** About the chat itself: stopped, a limit reached, the model out of reach. */
  | { type: "notice"; text: Text };

export type EventOf<Type extends ChatEvent["type"]> = Extract<ChatEvent, { type: Type }>;

export interface NumberedEvent {
  seq: number;
  event: ChatEvent;
}

/** What is asked next. It is computed from the record and never stored, so it follows the form. */
export interface Question {
  id: string;
  /** Whose or which section's question it is. */
  about?: Text;
  text: Text;
  help?: Text;
  /** Answered together. Empty where the question is a broken rule, or the way to the preview. */
  fields: FieldView[];
  notes: NoteView[];
  panels: Report[];
  buttons: Button[];
  skippable: boolean;
}

export interface ChatState {
  conversationId: string;
  /** `guided`: no model is connected. `fallback`: it is out of reach for now. */
  mode: "guided" | "model" | "fallback";
  running: boolean;
  question?: Question;
  /** What an empty chat offers to say first. */
  starters: readonly Text[];
  /** Where the last message was sent from, or has led to. The page that sent it follows. */
  room?: string;
}
