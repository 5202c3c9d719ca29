import { type ReactNode, useEffect, useId, useState } from "react";
import { useText } from "@/ui/locale";
import type { Problems } from "@/ui/post";
import { ProblemLines } from "@/ui/problems";
import { FileButton } from "@/uploads/file-button";
import { useChat } from "./chat-api";

interface Props {
  /** Under which the unsent draft outlives a reload. */
  storageKey: string;
  running: boolean;
  say(text: string): Promise<Problems | undefined>;
  /** Absent where the person may not upload. */
  attach?(files: File[]): void;
}

export function Composer({ storageKey, running, say, attach }: Props): ReactNode {
  const t = useText();
  const { stop, openTitle } = useChat();
  const aboutId = useId();
  const [draft, setDraft] = useState("");
  const [problems, setProblems] = useState<Problems>();
  useEffect(() => setDraft((typed) => typed || (sessionStorage.getItem(storageKey) ?? "")), [storageKey]);

  function write(text: string): void {
    setDraft(text);
    sessionStorage.setItem(storageKey, text);
  }

  async function send(): Promise<void> {
    if (!draft.trim()) return;
    write("");
    const refused = await say(draft);
    setProblems(refused);
    if (refused) write([draft, sessionStorage.getItem(storageKey)].filter(Boolean).join("\n"));
  }

  return (
    <form
      className="mx-auto w-full max-w-2xl px-4 py-3 sm:px-6"
      onSubmit={(event) => {
        event.preventDefault();
        void send();
      }}
    >
      {openTitle && (
        <p id={aboutId} className="hint mb-1.5 truncate">
          {t({ de: "Geöffnet: ", en: "Open: " })}
          {openTitle}
        </p>
      )}
      <div className="flex items-end gap-2">
        {attach && (
          <FileButton className="button w-11 shrink-0 px-0" onFiles={attach}>
            <span className="sr-only">{t({ de: "Datei anhängen", en: "Attach a file" })}</span>
            <Paperclip />
          </FileButton>
        )}
        <textarea
          aria-label={t({ de: "Nachricht", en: "Message" })}
          placeholder={t({ de: "Antwort oder Nachricht", en: "An answer or a message" })}
          aria-describedby={openTitle && aboutId}
          data-composer
          rows={1}
          value={draft}
          className="input field-sizing-content max-h-40 min-w-0 resize-none py-2.25 placeholder:text-muted"
          onChange={(event) => write(event.target.value)}
          onPaste={(event) => {
            const { files, types } = event.clipboardData;
            // What is copied from an office program comes as a picture too.
            if (
              !attach ||
              files.length === 0 ||
              (types.includes("text/plain") && types.includes("text/html"))
            )
              return;
            event.preventDefault();
            attach([...files]);
          }}
          onKeyDown={(event) => {
            if (event.key !== "Enter" || event.shiftKey || event.nativeEvent.isComposing) return;
            event.preventDefault();
            void send();
          }}
        />
        {running && (
          <button
            type="button"
            className="button shrink-0"
            onClick={() => stop().then((reply) => setProblems(reply.problems))}
          >
            {t({ de: "Stopp", en: "Stop" })}
          </button>
        )}
        <button type="submit" className="button shrink-0">
          {t({ de: "Senden", en: "Send" })}
        </button>
      </div>
      <ProblemLines problems={problems} />
    </form>
  );
}

function Paperclip(): ReactNode {
  return (
    <svg
      aria-hidden="true"
      viewBox="0 0 20 20"
      className="size-5 rotate-45 fill-none stroke-[1.5] stroke-current"
    >
      <path strokeLinecap="round" d="M14 6v8a4 4 0 0 1-8 0V4.5a2.5 2.5 0 0 1 5 0V14a1 1 0 0 1-2 0V6" />
    </svg>
  );
}
