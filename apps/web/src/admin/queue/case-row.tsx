import type { Localized } from "@prokura/core";
import type { QueueRow } from "@prokura/signoff/queue";
import Link from "next/link";
import type { ReactNode } from "react";
import { useText } from "@/ui/locale";
import { turnWords, words } from "./words";

export interface ShownCase extends Omit<Localized<QueueRow>, "waitingSince" | "assigneeId"> {
  /** How long it has waited, or the day on which it was closed. */
  since: string;
  assignee?: string;
}

export const columns = {
  case: { de: "Fall", en: "Case" },
  people: { de: "Gründer und Empfänger", en: "Founder and recipient" },
  status: { de: "Stand", en: "Status" },
  turn: words.turn,
  waiting: { de: "Wartezeit", en: "Waiting" },
  followUp: words.followUp,
  assignee: words.assignee,
};

const marks = {
  due: { label: { de: "Heute fällig", en: "Due today" }, className: "font-semibold text-warn" },
  overdue: { label: words.overdue, className: "font-semibold text-bad" },
};

interface Props {
  shown: ShownCase;
  isSelected: boolean;
  toggle(): void;
}

/** On a narrow screen the cells run on as lines of text, and those that need it name their column. */
export function CaseRow({ shown, isSelected, toggle }: Props): ReactNode {
  const t = useText();
  const { id, title, reference, turn, followUp, followUpOn, assignee } = shown;
  const named = (column: keyof typeof columns): ReactNode => (
    <span className="font-normal text-muted lg:hidden">{t(columns[column])}: </span>
  );
  return (
    <tr className="relative scroll-mb-40 border-line border-b align-top focus-within:bg-card hover:bg-card has-checked:bg-tint max-lg:flex max-lg:flex-wrap max-lg:gap-x-4 max-lg:py-2 max-lg:pl-11 max-lg:*:empty:hidden lg:*:py-1.5 lg:*:not-first:pr-4">
      <td className="top-0 left-0 max-lg:absolute">
        <label className="flex size-11 items-center justify-center lg:h-6">
          <input
            type="checkbox"
            checked={isSelected}
            onChange={toggle}
            aria-label={t({ de: `${title} auswählen`, en: `Select ${title}` })}
            className="size-4"
          />
        </label>
      </td>
      <th scope="row" className="basis-full text-left font-normal">
        <Link href={`/admin/cases/${id}`} prefetch={false} className="link font-semibold text-base">
          {title}
        </Link>
        <span className="block text-muted">
          {reference} · {shown.kind}
        </span>
      </th>
      <td className="basis-full">
        {shown.sender}
        <span className="text-muted max-lg:before:content-['_·_'] lg:block">{shown.recipient}</span>
      </td>
      <td className="max-lg:font-medium">{shown.status}</td>
      <td className="whitespace-nowrap">
        {turn && (
          <>
            {named("turn")}
            {t(turnWords[turn])}
          </>
        )}
      </td>
      <td className="whitespace-nowrap">
        {turn ? (
          named("waiting")
        ) : (
          <span className="text-muted lg:block">{t({ de: "Geschlossen am ", en: "Closed on " })}</span>
        )}
        {shown.since}
      </td>
      <td className="whitespace-nowrap">
        {followUpOn && (
          <>
            {named("followUp")}
            {followUpOn}{" "}
            {followUp && (
              <span className={`lg:block ${marks[followUp].className}`}>{t(marks[followUp].label)}</span>
            )}
          </>
        )}
      </td>
      <td>
        {assignee && named("assignee")}
        {assignee ?? (turn && <span className="font-semibold text-warn">{t(words.unassigned)}</span>)}
      </td>
    </tr>
  );
}
