import type { ChatState } from "@prokura/agent";
import type { FlowView, Localized } from "@prokura/core";
import { useState } from "react";
import type { ChatApi } from "@/chat/chat-api";
import { joinEvents, type Line, lastSeqOf } from "@/chat/join-events";
import type { FormStore } from "@/form/form-store";
import type { Outcomes, WorkspaceUpdate } from "@/server/workspace";
import { post } from "@/ui/post";
import { useFollowChat } from "./use-follow-chat";
import { useLive } from "./use-live";
import { useRedraw } from "./use-redraw";

export interface WorkspaceProps {
  companyId: string;
  room: string;
  /** The record that the page shows. */
  openId?: string;
  openTitle?: string;
  initial: Localized<Omit<WorkspaceUpdate, "form">>;
}

interface FormBeside {
  store: FormStore<Localized<FlowView>>;
  view: Localized<FlowView>;
}

export interface Conversation {
  state: Localized<ChatState>;
  lines: Line[];
  cards: Localized<Outcomes>["cards"];
  uploads: Localized<WorkspaceUpdate>["uploads"];
  api: ChatApi;
  undo(revision: number, field?: string): ReturnType<ChatApi["undo"]>;
  restart(): ReturnType<ChatApi["stop"]>;
  isConnected: boolean;
}

/** The chat as the server last told it, and the requests that change it. Keeps what is beside it current too. */
export function useConversation(
  { companyId, room, openId, openTitle, initial }: WorkspaceProps,
  { form, hasPane = false }: { form?: FormBeside; hasPane?: boolean } = {},
): Conversation {
  const base = `/api/companies/${companyId}`;
  const [chat, setChat] = useState({ state: initial.chat.state, lines: joinEvents([], initial.chat.events) });
  const [outcomes, setOutcomes] = useState(initial.outcomes);
  const [uploads, setUploads] = useState(initial.uploads);
  const { conversationId } = chat.state;
  const redraw = useRedraw(initial.basis, hasPane);
  const { room: ledTo = room, running } = chat.state;
  const follow = useFollowChat(
    chat.lines,
    ledTo === room ? undefined : `/companies/${companyId}/${ledTo}`,
    running,
  );

  const isConnected = useLive(
    `${base}/rooms/${room}/live?conversationId=${conversationId}`,
    lastSeqOf(chat.lines),
    (update) => {
      if (update.form) form?.store.receive(update.form);
      if (update.basis) redraw(update.basis);
      if (update.outcomes) setOutcomes(update.outcomes);
      if (update.uploads !== undefined) setUploads(update.uploads);
      if (update.chat?.state.conversationId !== conversationId) return;
      const { state, events } = update.chat;
      setChat(({ lines }) => ({ state, lines: events.length > 0 ? joinEvents(lines, events) : lines }));
    },
  );

  const undo: Conversation["undo"] = (revision, field) =>
    post<{ proposalId: string }>(`${base}/actions/history.undo`, { input: { revision, field } });
  const api: ChatApi = {
    async send(input) {
      // What is still being typed in the form is saved first, so that the agent knows it.
      await form?.store.saveAll();
      follow();
      const from = new URLSearchParams({ page: room, ...(openId && { open: openId }) });
      return post(`${base}/conversations/${conversationId}?${from}`, input);
    },
    stop: () => post(`${base}/conversations/${conversationId}/stop`),
    undo,
    revision: form?.view.revision,
    openTitle,
    hasForm: form !== undefined,
    undone: outcomes.undone,
    frozen: outcomes.frozen,
  };

  async function restart(): ReturnType<ChatApi["stop"]> {
    const reply = await post<{ conversationId: string }>(`${base}/conversations`);
    const started = reply.conversationId;
    if (started) {
      setUploads((shown) => shown?.filter(({ place }) => place !== "chat") ?? null);
      setChat({
        state: { ...chat.state, conversationId: started, running: false, question: undefined },
        lines: [],
      });
    }
    return reply;
  }

  return { ...chat, cards: outcomes.cards, uploads, api, undo, restart, isConnected };
}
