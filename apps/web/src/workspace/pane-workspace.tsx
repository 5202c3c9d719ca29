"use client";

import type { ReactNode } from "react";
import { BesideChat } from "./beside-chat";
import { useConversation, type WorkspaceProps } from "./use-conversation";

interface Props extends WorkspaceProps {
  title: string;
  /** Drawn by the server. */
  children: ReactNode;
}

export function PaneWorkspace({ title, children, ...props }: Props): ReactNode {
  const conversation = useConversation(props, { hasPane: true });
  return (
    <BesideChat title={title} name={title} firstTab="pane" conversation={conversation}>
      <div className="relative min-h-0 flex-1 overflow-y-auto">
        <div className="mx-auto max-w-2xl px-4 pt-8 pb-16 sm:px-8">{children}</div>
      </div>
    </BesideChat>
  );
}
