import type { Localized } from "@prokura/core";
import type { CardView } from "@prokura/signoff";
import dynamic from "next/dynamic";
import Link from "next/link";
import { memo, type ReactNode } from "react";
import { ProposalCard } from "@/inbox/card/proposal-card";
import { CommandButtons, type RunCommand } from "@/ui/command-buttons";
import { useText } from "@/ui/locale";
import { localPath } from "@/ui/post";
import { ReportCard } from "@/ui/report";
import { ActionForm } from "./action-form";
import { signingOut } from "./announcer";
import { ChoiceLine } from "./choice-line";
import type { Line } from "./join-events";
import { UndoButton } from "./undo-button";

// A chat of forms and cards never needs the Markdown parser.
const ModelText = dynamic(() => import("./model-text"));

export function UserLine({ text }: { text: string }): ReactNode {
  const t = useText();
  return (
    <p className="ml-auto w-fit max-w-[85%] whitespace-pre-line rounded-base bg-card px-4 py-2">
      <span className="sr-only">{t({ de: "Sie: ", en: "You: " })}</span>
      {text}
    </p>
  );
}

interface Props {
  event: Line["event"];
  /** Names the line among all conversations. */
  id: string;
  card?: Localized<CardView>;
  /** Given only while the line's buttons still belong to the latest exchange. */
  run?: RunCommand;
}

export const TranscriptLine = memo(function TranscriptLine({ event, id, card, run }: Props): ReactNode {
  const t = useText();
  switch (event.type) {
    case "user":
      return <UserLine text={event.text} />;
    case "model":
      return <ModelText text={event.text} />;
    case "guide":
      return (
        <>
          <p className="whitespace-pre-line">{event.text}</p>
          {run && <CommandButtons buttons={event.buttons} run={run} />}
        </>
      );
    case "activity":
      return <Activity {...event} />;
    case "report":
      return <ReportCard report={event.report} run={run} />;
    case "card":
      return card && <ProposalCard card={card} />;
    case "link":
      return (
        <div className="card">
          <Link href={localPath(event.url)} prefetch={false} className="link font-semibold text-lg">
            {event.label}
          </Link>
          {event.notes?.map((note) => (
            <p key={note} className="mt-1 text-sm text-warn">
              {note}
            </p>
          ))}
          <p className="hint mt-1">
            {t(
              event.readyToSubmit
                ? {
                    de: "Alles ist vollständig. Absenden können nur Sie, auf dieser Seite.",
                    en: "Everything is complete. Only you can submit, on that page.",
                  }
                : { de: "Die Seite zeigt den aktuellen Stand.", en: "The page shows where things stand." },
            )}
          </p>
        </div>
      );
    case "choice":
      return <ChoiceLine choice={event} isOpen={Boolean(run)} />;
    case "form":
      return run && <ActionForm form={event} storageKey={`form ${id}`} />;
    case "article":
      return <ArticleLine {...event} />;
    case "logout":
      return <p className="hint">{t(signingOut)}</p>;
    case "notice":
      return <p className="border-warn border-l-2 pl-3 text-sm">{event.text}</p>;
  }
});

function ArticleLine({
  slug,
  title,
  answer,
  statute,
}: Extract<Line["event"], { type: "article" }>): ReactNode {
  const t = useText();
  const link = (words: string): ReactNode => (
    <Link href={`/help/${slug}`} prefetch={false} className="link">
      {words}
    </Link>
  );
  if (!answer)
    return (
      <p className="hint">
        {t({ de: "Hilfeartikel: ", en: "Help article: " })}
        {link(title)}
      </p>
    );
  return (
    <div className="card">
      <h3 className="mb-2 font-semibold">{title}</h3>
      <ModelText text={answer} />
      <p className="hint mt-2">{statute}</p>
      <p className="mt-2">{link(t({ de: "Ganzen Artikel lesen", en: "Read the whole article" }))}</p>
    </div>
  );
}

function Activity({
  label,
  failed,
  details,
  revision,
}: Extract<Line["event"], { type: "activity" }>): ReactNode {
  const t = useText();
  const summary = (
    <>
      <span aria-hidden="true">{failed ? "✕ " : "✓ "}</span>
      {failed && t({ de: "Nicht geklappt: ", en: "Did not work: " })}
      {label}
    </>
  );
  return (
    <div className={`flex flex-wrap items-baseline gap-x-3 text-sm ${failed ? "text-bad" : "text-muted"}`}>
      {failed || details.length <= 2 ? (
        <p className="min-w-0 flex-1">
          {summary}
          {details.length > 0 && ` · ${details.join(" · ")}`}
        </p>
      ) : (
        <details className="min-w-0 flex-1">
          <summary className="min-h-6 list-none">
            {summary} ·{" "}
            <span className="link">
              {t({ de: `${details.length} Angaben`, en: `${details.length} answers` })}
            </span>
          </summary>
          <p className="whitespace-pre-line pl-4">{details.join("\n")}</p>
        </details>
      )}
      {revision !== undefined && <UndoButton revision={revision} what={label} />}
    </div>
  );
}
