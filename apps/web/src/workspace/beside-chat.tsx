import { type ReactNode, useState } from "react";
import { useText } from "@/ui/locale";
import { ChatSection, Frame, quietButton } from "./frame";
import type { Conversation } from "./use-conversation";

interface Props {
  title: string;
  /** What the pane is called, and what its tab says beyond that. */
  name: string;
  badge?: string;
  firstTab: "chat" | "pane";
  conversation: Conversation;
  children: ReactNode;
}

/** Chat beside a room's pane; on a narrow screen, one of them at a time. */
export function BesideChat({ title, name, badge, firstTab, conversation, children }: Props): ReactNode {
  const t = useText();
  const [tab, setTab] = useState(firstTab);
  const [isChatOpen, setChatOpen] = useState(true);

  const tabButton = (which: typeof tab, label: string): ReactNode => (
    <button
      type="button"
      aria-pressed={tab === which}
      className="min-h-11 flex-1 border-line border-b-2 text-muted aria-pressed:border-ink aria-pressed:font-semibold aria-pressed:text-ink"
      onClick={() => setTab(which)}
    >
      {label}
    </button>
  );

  return (
    <Frame title={title} isConnected={conversation.isConnected}>
      <div className="flex split:hidden">
        {tabButton("chat", "Chat")}
        {tabButton("pane", badge ? `${name} · ${badge}` : name)}
      </div>

      <div className="flex min-h-0 flex-1">
        <ChatSection
          conversation={conversation}
          className={`min-w-0 flex-1 flex-col border-line split:max-w-[45%] split:border-r ${tab === "chat" ? "flex" : "hidden"} ${isChatOpen ? "split:flex" : "split:hidden"}`}
        >
          <button
            type="button"
            className={`${quietButton} max-split:hidden`}
            onClick={() => setChatOpen(false)}
          >
            {t({ de: "Chat schließen", en: "Close chat" })}
          </button>
        </ChatSection>

        <section
          aria-label={name}
          className={`relative split:flex min-w-0 flex-1 flex-col ${tab === "pane" ? "flex" : "hidden"}`}
        >
          {!isChatOpen && (
            <button
              type="button"
              className="button absolute top-4 left-6 z-10 max-split:hidden"
              onClick={() => setChatOpen(true)}
            >
              {t({ de: "Chat öffnen", en: "Open chat" })}
            </button>
          )}
          {children}
        </section>
      </div>
    </Frame>
  );
}
