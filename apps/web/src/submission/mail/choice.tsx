"use client";

import { createContext, type ReactNode, use, useActionState, useState } from "react";
import { ErrorSummary } from "@/ui/error-summary";
import { useText } from "@/ui/locale";
import { Page } from "@/ui/page";
import type { SendState } from "./actions";

/** A mail that could go, as the page shows it. */
export interface Sendable {
  id: string;
  hash: string;
  /** Nothing about it needs a second look, so it starts ticked. */
  isPlain: boolean;
}

interface Choice {
  sendable: Sendable[];
  /** A tick is for what was shown, and so goes when the mail changes. */
  ticked: Sendable[];
  tick(mails: Sendable[], isTicked: boolean): void;
  /** The ids of those whose form is open. */
  editing: string[];
  edit(id: string, isOpen: boolean): void;
  refused: SendState["refused"];
  send(form: FormData): void;
}

const Chosen = createContext<Choice | null>(null);

export function useChoice(): Choice {
  const choice = use(Chosen);
  if (!choice) throw new Error("A mail is shown within MailChoice.");
  return choice;
}

interface Props {
  sendable: Sendable[];
  /** Of every mail on the page, by id. */
  titles: Record<string, string>;
  press(state: SendState, form: FormData): Promise<SendState>;
  children: ReactNode;
}

export function MailChoice({ sendable, titles, press, children }: Props): ReactNode {
  const t = useText();
  const [state, send] = useActionState(press, { refused: {} });
  const [hashes, setHashes] = useState<Record<string, string | undefined>>(() =>
    Object.fromEntries(sendable.filter(({ isPlain }) => isPlain).map(({ id, hash }) => [id, hash])),
  );
  const [editing, setEditing] = useState<string[]>([]);
  const choice: Choice = {
    sendable,
    ticked: sendable.filter(({ id, hash }) => hashes[id] === hash),
    tick: (mails, isTicked) =>
      setHashes((before) => ({
        ...before,
        ...Object.fromEntries(mails.map(({ id, hash }) => [id, isTicked ? hash : undefined])),
      })),
    editing,
    edit: (id, isOpen) =>
      setEditing((before) => [...before.filter((one) => one !== id), ...(isOpen ? [id] : [])]),
    refused: state.refused,
    send,
  };
  const lines = Object.entries(state.refused).map(([id, problems]) => ({
    message: [titles[id], problems.map(({ message }) => t(message)).join(" ")].filter(Boolean).join(": "),
    go: () => document.getElementById(id)?.focus(),
  }));
  if (state.pressed === 0) {
    lines.push({
      message: t({ de: "Wählen Sie mindestens eine E-Mail aus.", en: "Tick at least one email." }),
      go: () => document.getElementById(sendable[0]?.id ?? "")?.focus(),
    });
  }
  return (
    <Page lead={<ErrorSummary lines={lines} occasion={state} />}>
      <Chosen value={choice}>{children}</Chosen>
    </Page>
  );
}
