import { usePathname } from "next/navigation";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { useText } from "@/ui/locale";
import { ChatSection, Frame, quietButton } from "./frame";
import { seat } from "./seat";
import type { Conversation } from "./use-conversation";

interface Props {
  title: string;
  /** What the pane is called, and what its tab says beyond that. */
  name: string;
  badge?: string;
  firstTab: "chat" | "pane";
  isWide?: boolean;
  conversation: Conversation;
  children: ReactNode;
}

/** Chat beside a room's pane; on a narrow screen, one of them at a time. */
export function BesideChat({
  title,
  name,
  badge,
  firstTab,
  isWide,
  conversation,
  children,
}: Props): ReactNode {
  const t = useText();
  const here = usePathname();
  const [wasLed] = useState(seat.ledTo === here);
  const [tab, setTab] = useState(wasLed ? "chat" : firstTab);
  const [isChatOpen, setChatOpen] = useState(seat.isChatOpen);
  const columns = useRef<HTMLDivElement>(null);
  useEffect(() => {
    seat.isChatOpen = isChatOpen;
  }, [isChatOpen]);
  useEffect(() => {
    seat.ledTo = undefined;
    // On a touch screen, the keyboard would cover the reply.
    if (wasLed && matchMedia("(pointer: fine)").matches)
      columns.current?.querySelector<HTMLElement>("[data-composer]")?.focus();
  }, [wasLed]);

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

      <div ref={columns} className="flex min-h-0 flex-1">
        <ChatSection
          conversation={conversation}
          className={`min-w-0 flex-1 flex-col border-line split:border-r ${isWide ? "split:max-w-[clamp(21rem,28%,30rem)]" : "split:max-w-[45%]"} ${tab === "chat" ? "flex" : "hidden"} ${isChatOpen ? "split:flex" : "split:hidden"}`}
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
          data-side
          className={`relative split:flex min-w-0 flex-1 flex-col ${tab === "pane" ? "flex" : "hidden"}`}
        >
          {!isChatOpen && (
            <button
              type="button"
              className={`button max-split:hidden ${isWide ? "mx-8 mt-4 self-start" : "absolute top-4 left-6 z-10"}`}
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
