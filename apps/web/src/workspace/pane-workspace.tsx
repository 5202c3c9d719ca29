"use client";

import { type ReactNode, Suspense, useState } from "react";
import { UploadsContext } from "@/uploads/context";
import { BesideChat } from "./beside-chat";
import { PaneBoundary, PaneLoading } from "./pane-states";
import { useConversation, type WorkspaceProps } from "./use-conversation";
import { type OpenRecord, OpenRecordContext } from "./use-open-record";

interface Props extends WorkspaceProps {
  title: string;
  /** What the room's empty chat offers. */
  starters: readonly string[];
  isWide?: boolean;
  /** Drawn by the server. */
  children: ReactNode;
}

export function PaneWorkspace({ title, starters, isWide, children, ...props }: Props): ReactNode {
  const [open, setOpen] = useState<OpenRecord>();
  const conversation = useConversation({ ...props, ...open }, { hasPane: true });
  const { question } = conversation.state;
  // That a form has been submitted is old news beside the room that follows it.
  const state = {
    ...conversation.state,
    starters,
    question: question?.id === "submitted" ? undefined : question,
  };
  return (
    <BesideChat
      title={title}
      name={title}
      firstTab="pane"
      isWide={isWide}
      conversation={{ ...conversation, state }}
    >
      <div className="relative min-h-0 flex-1 overflow-y-auto">
        <div className={`mx-auto px-4 pt-8 pb-16 sm:px-8 ${isWide ? "max-w-7xl" : "max-w-2xl"}`}>
          <div className="@container">
            <PaneBoundary>
              <UploadsContext value={conversation.uploads}>
                <OpenRecordContext value={setOpen}>
                  <Suspense fallback={<PaneLoading />}>{children}</Suspense>
                </OpenRecordContext>
              </UploadsContext>
            </PaneBoundary>
          </div>
        </div>
      </div>
    </BesideChat>
  );
}
