import type {
  BetaContentBlockParam,
  BetaMessage,
  BetaTextBlockParam,
  BetaToolResultBlockParam,
} from "@anthropic-ai/sdk/resources/beta/messages";
import { cleanJson, type Sentence } from "@prokura/core";
import type { NewMessage } from "./history";

/** Data for the model, in the user's turn. With `<` escaped, no value can close the tag. */
export function dataBlock(name: "record" | "screen" | "event", data: object): BetaTextBlockParam {
  const json = JSON.stringify(cleanJson(data)).replaceAll("<", "\\u003c");
  return { type: "text", text: `<${name}>${json}</${name}>` };
}

const tag = /<(?=\/?(?:record|screen|event)\b)/gi;

/** A person's own words, which cannot pass for one of our tags. */
export function spokenBlock(text: string): BetaTextBlockParam {
  return { type: "text", text: text.replace(tag, "‹") };
}

export function spokenIn({ kind, blocks }: NewMessage): string[] {
  if (kind !== "waiting" && kind !== "input") return [];
  return blocks.flatMap((block) => (block.type === "text" && block.text.search(tag) !== 0 ? block.text : []));
}

/** What a message's data blocks of one kind say. */
export function dataIn<Data>(name: "record" | "screen" | "event", { kind, blocks }: NewMessage): Data[] {
  if (kind === "reply") return [];
  return blocks.flatMap((block) =>
    block.type === "text" && block.text.startsWith(`<${name}>`)
      ? JSON.parse(block.text.slice(`<${name}>`.length, -`</${name}>`.length))
      : [],
  );
}

/** What the person had before them as they wrote. */
export interface Screen {
  question?: string;
  fields?: string[];
  showing?: string;
  open?: Sentence["open"];
}

export function sentenceIn(messages: readonly NewMessage[]): Sentence {
  const screens = messages.flatMap((message) => dataIn<Screen>("screen", message));
  return { text: messages.flatMap(spokenIn).join("\n"), open: screens.at(-1)?.open ?? {} };
}

/** The API sometimes returns a blank text block, and refuses to take one back. */
export function keptOf({ content }: BetaMessage): BetaContentBlockParam[] {
  return content.filter(
    (block) => block.type !== "text" || block.text.trim() !== "",
  ) as BetaContentBlockParam[];
}

export function resultBlock(callId: string, result: object, failed: boolean): BetaToolResultBlockParam {
  return {
    type: "tool_result",
    tool_use_id: callId,
    content: JSON.stringify(cleanJson(result)),
    ...(failed && { is_error: true }),
  };
}

/** True of every call without a stored result, because a write and its result commit together. */
export function notRunBlock(callId: string): BetaToolResultBlockParam {
  return resultBlock(
    callId,
    { done: false, notRun: "The run ended before this call. Nothing changed." },
    true,
  );
}
