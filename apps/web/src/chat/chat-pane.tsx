import type { ChatState } from "@prokura/agent";
import type { Command, Localized } from "@prokura/core";
import type { CardView } from "@prokura/signoff";
import { Fragment, type ReactNode, useEffect, useRef, useState } from "react";
import { useText } from "@/ui/locale";
import type { Problems } from "@/ui/post";
import type { ShownUploads } from "@/uploads/context";
import { DropTarget } from "@/uploads/drop-target";
import { SendingLines } from "@/uploads/sending-lines";
import { UploadLines } from "@/uploads/upload-lines";
import { useSending } from "@/uploads/use-sending";
import { Announcer } from "./announcer";
import { useChat } from "./chat-api";
import { Composer } from "./composer";
import { type Line, lastSeqOf } from "./join-events";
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
  uploads: ShownUploads | null;
}

export function ChatPane({ state, lines, cards, uploads }: Props): ReactNode {
  const t = useText();
  const chat = useChat();
  const { scroller, follow } = useFollow();
  const noteSent = useSignOut(lines);
  const { conversationId, mode, running, question } = state;
  const lastSaid = lines.findLast(({ event }) => event.type === "user")?.seq ?? 0;
  const [sending, setSending] = useState<{ text: string; after: number }>();

  const files = useSending({ place: "chat", conversationId, afterSeq: lastSeqOf(lines) });
  const attached = uploads?.filter(({ place }) => place === "chat") ?? [];
  const hasFiles = attached.length > 0 || files.sending.length > 0;

  function attach(chosen: File[]): void {
    follow();
    files.send(chosen);
  }

  /** The files that came after the line before this one, or after the last. */
  function filesBefore(index: number): ReactNode {
    const [from, to] = [lines[index - 1]?.seq ?? 0, lines[index]?.seq ?? Infinity];
    const here = attached.filter(({ afterSeq }) => (afterSeq ?? 0) >= from && (afterSeq ?? 0) < to);
    return here.length > 0 && <UploadLines uploads={here} />;
  }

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
      {uploads && <DropTarget onFiles={attach} />}
      <div ref={scroller} className="relative min-h-0 flex-1 overflow-y-auto">
        <div className="mx-auto max-w-2xl space-y-4 px-4 py-6 sm:px-6">
          {lines.length === 0 && !isSending && !question && !hasFiles && (
            <Welcome starters={state.starters} hasForm={chat.hasForm} say={say} />
          )}
          {lines.map(({ seq, event }, index) => (
            <Fragment key={seq}>
              {filesBefore(index)}
              <div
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
                    event.type === "card"
                      ? cards.find(({ lineId }) => lineId === event.proposalId)
                      : undefined
                  }
                  run={seq > lastSaid ? run : undefined}
                />
              </div>
            </Fragment>
          ))}
          {filesBefore(lines.length)}
          <SendingLines {...files} />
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
        <Composer
          storageKey={`draft ${conversationId}`}
          running={running}
          say={say}
          attach={uploads ? attach : undefined}
        />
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
