import { type ReactNode, useId, useState } from "react";
import { useText } from "@/ui/locale";
import type { ShownCard } from "../requests";
import { useKeptFocus } from "../use-kept-focus";
import { ChangeForm } from "./change-form";
import { Decision } from "./decision";
import { Diff } from "./diff";
import { Receipt } from "./receipt";
import { standingOf, when } from "./words";

interface Props {
  card: ShownCard;
  /** On its own page it keeps its diff once decided, and a company of one can sign it. */
  isPage?: boolean;
  /** Where cards of several companies stand together. */
  company?: string;
  /** Stands in its corner, as a checkbox does. */
  children?: ReactNode;
}

const colours: Partial<Record<ShownCard["status"], string>> = {
  pending: "text-warn",
  done: "text-good",
  failed: "text-bad",
};

/** Key it by `lineId`, so that a successor takes its place and its focus. */
export function ProposalCard({ card, isPage, company, children }: Props): ReactNode {
  const t = useText();
  const titleId = useId();
  const [changing, setChanging] = useState<string>();
  const { id, title, status, requested, undo } = card;
  const isWaiting = status === "pending";
  const isChanging = isWaiting && changing === id;
  const keepsFocus = useKeptFocus<HTMLElement>(`${id} ${status} ${isChanging} ${undo?.waitingReviewId}`);
  const Heading = isPage ? "h2" : "h3";
  const askedBy = t({ de: `Angefragt von ${requested.by}`, en: `Requested by ${requested.by}` });
  const source = [
    company,
    card.gate === "review" && (isWaiting || isPage) && `${askedBy}, ${t(when(requested.at))}`,
  ];

  return (
    <article
      {...keepsFocus}
      aria-labelledby={titleId}
      className={`rounded-base border ${isWaiting ? "border-edge p-4 sm:p-6" : `border-line ${isPage ? "p-4 sm:p-6" : "px-4 py-3"}`}`}
    >
      <div className="flex items-start justify-between gap-4">
        <div>
          <p aria-live="polite" className={`font-semibold text-sm ${colours[status] ?? "text-muted"}`}>
            {t(standingOf(card))}
          </p>
          <Heading id={titleId} className={isWaiting || isPage ? "font-semibold text-lg/6" : "font-medium"}>
            {title}
          </Heading>
          <p className="hint empty:hidden">{source.filter(Boolean).join(" · ")}</p>
        </div>
        {children}
      </div>
      {(isWaiting || isPage) && <Diff rows={card.rows} />}
      {isWaiting && (
        <>
          <p className="mt-4">{card.consequence}</p>
          {undo && (
            <p className="hint mt-1">
              {t(
                undo.needsReview
                  ? {
                      de:
                        card.gate === "review"
                          ? "Lässt sich mit erneuter Freigabe zurücknehmen"
                          : "Lässt sich mit einer Freigabe zurücknehmen",
                      en:
                        card.gate === "review"
                          ? "Can be undone, with another review"
                          : "Can be undone, with a review",
                    }
                  : { de: "Lässt sich zurücknehmen", en: "Can be undone" },
              )}
              : {undo.words}
            </p>
          )}
        </>
      )}
      {isChanging && <ChangeForm card={card} close={() => setChanging(undefined)} />}
      {isWaiting && !isChanging && (
        <Decision key={id} card={card} isPage={isPage} change={() => setChanging(id)} />
      )}
      {!isWaiting && <Receipt card={card} isPage={isPage} />}
    </article>
  );
}
