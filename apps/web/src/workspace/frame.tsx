import type { ChatState } from "@prokura/agent";
import type { Text } from "@prokura/core";
import type { ReactNode } from "react";
import { ChatContext } from "@/chat/chat-api";
import { ChatPane } from "@/chat/chat-pane";
import { useText } from "@/ui/locale";
import { RequestButton } from "@/ui/request-button";
import type { Conversation } from "./use-conversation";

export const quietButton = "link hint min-h-11 whitespace-nowrap";

const headings: Record<ChatState["mode"], Text> = {
  guided: { de: "Geführter Chat · kein Modell verbunden", en: "Guided chat · no model connected" },
  fallback: { de: "Geführter Chat · Modell nicht erreichbar", en: "Guided chat · model out of reach" },
  model: { de: "Chat mit KI-Modell", en: "Chat with an AI model" },
};

export function Frame({
  title,
  isConnected,
  children,
}: {
  title: string;
  isConnected: boolean;
  children: ReactNode;
}): ReactNode {
  const t = useText();
  return (
    <main id="main" className="flex h-[calc(100dvh-3.5rem)] flex-col">
      <h1 className="sr-only">{title}</h1>
      <p role="status" className="bg-tint px-4 py-2 text-center text-sm empty:hidden">
        {!isConnected &&
          t({
            de: "Keine Verbindung, oder Sie sind abgemeldet. Wir versuchen es weiter.",
            en: "No connection, or you are signed out. We will keep trying.",
          })}
      </p>
      {children}
    </main>
  );
}

interface Props {
  conversation: Conversation;
  className: string;
  isAlone?: boolean;
  /** Further buttons for the heading's line. */
  children?: ReactNode;
}

export function ChatSection({ conversation, className, isAlone, children }: Props): ReactNode {
  const t = useText();
  const { state, lines, cards, uploads, api, restart } = conversation;
  return (
    <section aria-labelledby="chat-title" data-side className={`relative ${className}`}>
      <div className="border-line border-b">
        <div
          className={`flex items-center gap-4 px-4 sm:px-6 ${isAlone ? "mx-auto min-h-11 max-w-2xl" : ""}`}
        >
          <h2 id="chat-title" className="hint mr-auto py-1">
            {t(headings[state.mode])}
          </h2>
          {lines.length > 0 && (
            <RequestButton className={quietButton} request={restart}>
              {t({ de: "Neuer Chat", en: "New chat" })}
            </RequestButton>
          )}
          {children}
        </div>
      </div>
      <ChatContext value={api}>
        <ChatPane key={state.conversationId} state={state} lines={lines} cards={cards} uploads={uploads} />
      </ChatContext>
    </section>
  );
}
