import type { Recipient } from "@prokura/core";
import { type ReactNode, useEffect, useState } from "react";
import { LabelledInput } from "@/ui/labelled-input";
import { useText } from "@/ui/locale";
import { post, type Reply } from "@/ui/post";
import { ProblemLines } from "@/ui/problems";

interface Props {
  api: string;
  onPick(recipient: { name: string; email: string }): void;
}

const pauseMs = 200;

export function RecipientSearch({ api, onPick }: Props): ReactNode {
  const t = useText();
  const [text, setText] = useState("");
  const [reply, setReply] = useState<Reply<{ found: Recipient[] }>>({});

  useEffect(() => {
    let isLatest = true;
    const timer = setTimeout(async () => {
      const next = text.trim() ? await post<{ found: Recipient[] }>(`${api}/recipients`, { text }) : {};
      if (isLatest) setReply(next);
    }, pauseMs);
    return () => {
      isLatest = false;
      clearTimeout(timer);
    };
  }, [api, text]);

  return (
    <div className="max-w-lg">
      <LabelledInput
        name="directory"
        type="search"
        label={t({ de: "Im Verzeichnis suchen", en: "Search the directory" })}
        help={t({ de: "Name, Ort oder Postleitzahl", en: "Name, town or postcode" })}
        value={text}
        onChange={(event) => setText(event.target.value)}
        onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
      />
      <ProblemLines problems={reply.problems} />
      <div role="status">
        {reply.found?.length === 0 && (
          <p className="hint mt-2">{t({ de: "Nichts gefunden.", en: "Nothing found." })}</p>
        )}
        {reply.found?.map(({ name, email, detail }) => (
          <button
            key={email}
            type="button"
            className="button mt-2 w-full justify-between"
            onClick={() => onPick({ name, email })}
          >
            {name} <span className="hint">{detail}</span>
          </button>
        ))}
      </div>
    </div>
  );
}
