"use client";

import { type FormEvent, type ReactNode, useState } from "react";
import { useText } from "@/ui/locale";
import { ProblemLines } from "@/ui/problems";
import { usePostAndRefresh } from "@/ui/use-post-and-refresh";
import { useRequest } from "@/ui/use-request";

export function NoteForm({ api }: { api: string }): ReactNode {
  const t = useText();
  const send = usePostAndRefresh();
  const { busy, problems, run } = useRequest();
  const [text, setText] = useState("");

  async function add(event: FormEvent): Promise<void> {
    event.preventDefault();
    if (await run(() => send(`${api}/notes`, { text }))) setText((now) => (now === text ? "" : now));
  }

  return (
    <form onSubmit={add} noValidate>
      <label htmlFor="note" className="hint">
        {t({
          de: "Interne Notiz, die der Gründer nicht sieht",
          en: "Internal note, not shown to the founder",
        })}
      </label>
      <textarea
        id="note"
        rows={2}
        className="input mt-1"
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
      <ProblemLines problems={problems} />
      <button type="submit" className="button mt-2" aria-disabled={busy}>
        {t({ de: "Notiz hinzufügen", en: "Add the note" })}
      </button>
    </form>
  );
}
