"use client";

import { type FormEvent, type ReactNode, useId, useState } from "react";
import { ProblemLines } from "@/ui/problems";
import { usePostAndRefresh } from "@/ui/use-post-and-refresh";
import { useRequest } from "@/ui/use-request";

interface Props {
  url: string;
  /** Sent along with the text. */
  about?: object;
  label: string;
  button: string;
}

export function NoteForm({ url, about, label, button }: Props): ReactNode {
  const id = useId();
  const send = usePostAndRefresh();
  const { busy, problems, run } = useRequest();
  const [text, setText] = useState("");

  async function add(event: FormEvent): Promise<void> {
    event.preventDefault();
    if (await run(() => send(url, { ...about, text }))) setText((now) => (now === text ? "" : now));
  }

  return (
    <form onSubmit={add} noValidate>
      <label htmlFor={id} className="hint">
        {label}
      </label>
      <textarea
        id={id}
        rows={2}
        className="input mt-1"
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
      <ProblemLines problems={problems} />
      <button type="submit" className="button mt-2" aria-disabled={busy}>
        {button}
      </button>
    </form>
  );
}
