import type { ChatInput } from "@prokura/agent";
import { createContext, use } from "react";
import type { Problems } from "@/ui/post";

type Replied = Promise<{ problems?: Problems }>;

export interface ChatApi {
  send(input: ChatInput): Replied;
  stop(): Replied;
  /** `proposalId`: it has gone to review. */
  undo(revision: number): Promise<{ problems?: Problems; proposalId?: string }>;
  /** The form's revision, for a control's answer. */
  revision?: number;
  hasForm: boolean;
  /** The record on the page, which "it" means. */
  openTitle?: string;
  undone: readonly number[];
  frozen: readonly number[];
}

export const ChatContext = createContext<ChatApi | undefined>(undefined);

export function useChat(): ChatApi {
  const chat = use(ChatContext);
  if (!chat) throw new Error("This needs a chat around it.");
  return chat;
}
