import { type Action, type Locale, type OpenRecord, refuse, verbatim } from "@prokura/core";
import type { Sql } from "@prokura/db";
import { sql } from "drizzle-orm";
import type { Chat } from "../chat";
import type { Focus } from "../guided/focus";
import type { Question } from "../protocol";
import { toolName } from "../scope/tools";
import { addToTrace } from "../trace";
import { note } from "../transcript";
import { dataBlock, type Screen, spokenBlock } from "./blocks";
import { takeLease } from "./lease";
import { appendMessages, countWaiting } from "./messages";

export const mostWaiting = 20;

interface Said {
  text: string;
  locale: Locale;
  question: Question | undefined;
  focus: Focus | undefined;
  record: OpenRecord | undefined;
  /** From the rooms. */
  news: object[];
}

/** Stores a person's message. Returns a run to start, unless one is under way and will come to it. */
export async function tellModel(
  tx: Sql,
  chat: Chat,
  { text, locale, question, focus, record, news }: Said,
): Promise<string | undefined> {
  const { runId } = await note(tx, chat, [{ type: "user", text: verbatim(text) }], {
    locale,
    spokeAt: sql`now()`,
    focus: { skipped: focus?.skipped, room: focus?.room } satisfies Focus,
  });
  if (runId && (await countWaiting(tx, chat)) >= mostWaiting) {
    refuse("tooManyWaiting", {
      de: `Es warten schon ${mostWaiting} Nachrichten. Warten Sie auf die Antwort, oder halten Sie den Assistenten an.`,
      en: `${mostWaiting} messages are already waiting. Wait for the reply, or stop the assistant.`,
    });
  }
  const fields = question?.fields.map(({ path }) => path) ?? [];
  const shown: Screen = {
    ...(question && fields.length > 0 && { question: question.text[locale], fields }),
    ...(record && { showing: record.title[locale], open: record.input }),
  };
  const screen = Object.keys(shown).length > 0 ? [dataBlock("screen", shown)] : [];
  const events = news.map((told) => dataBlock("event", told));
  await appendMessages(tx, chat, [{ kind: "waiting", blocks: [...events, ...screen, spokenBlock(text)] }]);
  return takeLease(tx, chat);
}

/** The answer to a pair's question. The model holds both tools, and now hears which one is meant. */
export async function tellChoice(tx: Sql, chat: Chat, { id, label }: Action): Promise<string | undefined> {
  const { traceId } = await note(tx, chat, [{ type: "user", text: label }], { spokeAt: sql`now()` });
  await addToTrace(tx, traceId, { correction: { by: "choice", action: id } });
  await appendMessages(tx, chat, [
    { kind: "waiting", blocks: [dataBlock("event", { userChose: toolName(id) })] },
  ]);
  return takeLease(tx, chat);
}
