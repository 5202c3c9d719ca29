import type { Text } from "@prokura/core";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { useText } from "@/ui/locale";
import { type Line, lastSeqOf } from "./join-events";

export const signingOut = { de: "Abmelden angefordert", en: "Sign-out requested" };

function spoken({ event }: Line, t: (text: Text) => string): string | undefined {
  if (event.type === "activity") return [event.label, ...event.details].join(", ");
  if (event.type === "link") return event.label;
  if (event.type === "report") {
    const { title, rows = [] } = event.report;
    return [title, ...rows.flatMap(({ label, value, total }) => (total ? `${label} ${value}` : []))].join(
      ", ",
    );
  }
  if (event.type === "choice") return [event.text, ...event.options.map(({ label }) => label)].join(" ");
  if (event.type === "form") return event.title;
  if (event.type === "article") return [event.title, event.answer].filter(Boolean).join(" ");
  if (event.type === "logout") return t(signingOut);
  return event.type === "user" || event.type === "card" ? undefined : event.text;
}

function asSentence(words: string): string {
  return /[.!?:…]["“”)]?\s*$/.test(words) ? words : `${words}.`;
}

/** Reads out finished replies and the next question, never the stream. */
export function Announcer({
  lines,
  question,
  running,
}: {
  lines: Line[];
  question?: string;
  running: boolean;
}): ReactNode {
  const t = useText();
  const heard = useRef(lastSeqOf(lines));
  const [words, setWords] = useState("");
  useEffect(() => {
    if (running || lastSeqOf(lines) === heard.current) return;
    const since = Math.max(heard.current, lines.findLast(({ event }) => event.type === "user")?.seq ?? 0);
    heard.current = lastSeqOf(lines);
    setWords(
      [...lines.filter(({ seq }) => seq > since).map((line) => spoken(line, t)), question]
        .flatMap((part) => (part ? asSentence(part) : []))
        .join(" "),
    );
  }, [lines, question, running, t]);
  return (
    <div aria-live="polite" className="sr-only">
      {words}
    </div>
  );
}
