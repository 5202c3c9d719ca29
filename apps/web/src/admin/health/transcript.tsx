import type { NumberedEvent, SharedConversation } from "@prokura/agent";
import { localize, type Text } from "@prokura/core";
import type { ReactNode } from "react";
import { joinEvents, type Line } from "@/chat/join-events";
import type { Translate } from "@/server/locale";
import { ReportCard } from "@/ui/report";
import { To, tracesPath, VerdictMark } from "./parts";
import { wording } from "./wording";

interface Props {
  events: NumberedEvent[];
  /** Each is linked below its message. */
  turns?: SharedConversation["turns"];
}

/** The chat to read, not to use: it has none of the person's buttons or links. */
export async function Transcript({ events, turns = [] }: Props): Promise<ReactNode> {
  const { t, locale } = await wording();
  return (
    <ol className="space-y-3">
      {joinEvents([], localize(events, locale)).map(({ seq, event }) => (
        <li key={seq} className="whitespace-pre-line">
          {lineOf(event, t)}
          {turns
            .filter((turn) => turn.seq === seq)
            .map(({ traceId, verdict }) => (
              <p key={traceId} className="mt-1 text-right text-sm">
                <To href={`${tracesPath}/${traceId}`}>
                  <VerdictMark verdict={verdict} />
                </To>
              </p>
            ))}
        </li>
      ))}
    </ol>
  );
}

function lineOf(event: Line["event"], t: Translate): ReactNode {
  const aside = (what: Text, ...details: string[]): ReactNode => (
    <p className="hint">{details.length > 0 ? `${t(what)}: ${details.join(" · ")}` : t(what)}</p>
  );
  switch (event.type) {
    case "user":
      return (
        <p className="ml-auto w-fit max-w-[85%] rounded-base bg-card px-4 py-2">
          <span className="sr-only">Person: </span>
          {event.text}
        </p>
      );
    case "model":
    case "guide":
      return <p>{event.text}</p>;
    case "notice":
      return aside({ de: "Hinweis", en: "Notice" }, event.text);
    case "activity":
      return aside(
        event.failed ? { de: "Nicht geklappt", en: "Did not work" } : { de: "Ausgeführt", en: "Done" },
        event.label,
        ...event.details,
      );
    case "report":
      return <ReportCard report={{ ...event.report, links: undefined }} />;
    case "card":
      return aside({ de: "Eine Karte zur Entscheidung", en: "A card to decide" });
    case "link":
      return aside({ de: "Link", en: "Link" }, event.label);
    case "choice":
      return aside({ de: "Auswahl", en: "Choice" }, event.text, ...event.options.map(({ label }) => label));
    case "form":
      return aside({ de: "Formular", en: "Form" }, event.title, ...Object.values(event.filled));
    case "article":
      return aside({ de: "Hilfeartikel", en: "Help article" }, event.title);
    case "logout":
      return aside({ de: "Abmeldung", en: "Signing out" });
  }
}

export function senderLine({ name, email, company }: SharedConversation["sender"]): string {
  return [name, email, company].filter(Boolean).join(" · ");
}
