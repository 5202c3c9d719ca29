import type { ChatState } from "@prokura/agent";
import type { Command, Localized } from "@prokura/core";
import type { CardView } from "@prokura/signoff";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { useText } from "@/ui/locale";
import type { Problems } from "@/ui/post";
import { Announcer } from "./announcer";
import { useChat } from "./chat-api";
import { Composer } from "./composer";
import type { Line } from "./join-events";
import { OpenCards } from "./open-cards";
import { QuestionCard } from "./question-card";
import { ShareControl } from "./share-control";
import { TranscriptLine, UserLine } from "./transcript-line";
import { useFollow } from "./use-follow";
import { useSignOut } from "./use-sign-out";
import { Welcome } from "./welcome";

interface Props {
  state: Localized<ChatState>;
  lines: Line[];
  cards: Localized<CardView>[];
}

export function ChatPane({ state, lines, cards }: Props): ReactNode {
  const t = useText();
  const chat = useChat();
  const { scroller, follow } = useFollow();
  const noteSent = useSignOut(lines);
  const { conversationId, mode, running, question } = state;
  const lastSaid = lines.findLast(({ event }) => event.type === "user")?.seq ?? 0;
  const [sending, setSending] = useState<{ text: string; after: number }>();

  async function say(text: string): Promise<Problems | undefined> {
    follow();
    noteSent(text);
    setSending({ text, after: lastSaid });
    const { problems } = await chat.send({ text, asked: question?.id });
    if (problems) setSending(undefined);
    return problems;
  }

  const run = (command: Command): ReturnType<typeof chat.send> => chat.send({ command, seen: chat.revision });
  const isSending = sending?.after === lastSaid;
  // A choice or an action's form is what is being asked now, so the flow's question steps back.
  const isAsking = lines.some(
    ({ seq, event }) => seq > lastSaid && (event.type === "choice" || event.type === "form"),
  );
  const leads = mode !== "model" && !isAsking;
  const card = question && <QuestionCard key={question.id} question={question} />;

  return (
    <>
      <div ref={scroller} className="relative min-h-0 flex-1 overflow-y-auto">
        <div className="mx-auto max-w-2xl space-y-4 px-4 py-6 sm:px-6">
          {lines.length === 0 && !isSending && !question && (
            <Welcome starters={state.starters} hasForm={chat.hasForm} say={say} />
          )}
          {lines.map(({ seq, event }, index) => (
            <div
              key={seq}
              className={
                event.type === "activity" && lines[index + 1]?.event.type === "activity"
                  ? "mb-1"
                  : "empty:hidden"
              }
            >
              <TranscriptLine
                event={event}
                id={`${conversationId} ${seq}`}
                card={
                  event.type === "card" ? cards.find(({ lineId }) => lineId === event.proposalId) : undefined
                }
                run={seq > lastSaid ? run : undefined}
              />
            </div>
          ))}
          <OpenCards cards={cards} lines={lines} />
          {isSending && <UserLine text={sending.text} />}
          {running && (
            <p className="hint animate-pulse">
              {t({ de: "Prokura arbeitet …", en: "Prokura is working …" })}
            </p>
          )}
          {!running && !isSending && card && (
            <KeepsFocus step={question.id}>
              {leads ? (
                card
              ) : (
                <details open={!isAsking && lines.at(-1)?.event.type !== "model"}>
                  <summary className="link hint mb-2">
                    {t({
                      de: "Nächste offene Frage direkt beantworten",
                      en: "Answer the next open question directly",
                    })}
                  </summary>
                  {card}
                </details>
              )}
            </KeepsFocus>
          )}
        </div>
      </div>
      <div className="border-line border-t">
        <Composer storageKey={`draft ${conversationId}`} running={running} say={say} />
        <ShareControl conversationId={conversationId} isEmpty={lines.length === 0} />
      </div>
      <Announcer lines={lines} question={leads ? question?.text : undefined} running={running} />
    </>
  );
}

/** A question answered from inside its control hands the focus on to the next one's. */
function KeepsFocus({ step, children }: { step: string; children: ReactNode }): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const hadFocus = useRef(false);
  useEffect(() => {
    if (step && hadFocus.current && document.activeElement === document.body) {
      box.current
        ?.querySelector<HTMLElement>("input, select, textarea, button")
        ?.focus({ preventScroll: true });
    }
  }, [step]);
  return (
    <div
      ref={box}
      className="pt-2"
      onFocusCapture={() => {
        hadFocus.current = true;
      }}
      onBlurCapture={({ relatedTarget }) => {
        if (relatedTarget) hadFocus.current = false;
      }}
    >
      {children}
    </div>
  );
}
