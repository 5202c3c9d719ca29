import { partsWords, transactionStatusWords } from "@prokura/books/bank/words";
import type { Text } from "@prokura/core";
import Link from "next/link";
import type { ReactNode } from "react";
import { useText } from "@/ui/locale";
import { ProblemLines } from "@/ui/problems";
import { Marked } from "../marked";
import { noReceipt } from "../no-receipt";
import { canConfirm, canShare, hasRest, isChecked } from "../row";
import { businessShareTitle } from "../share-dialog";
import { signedMoney, statusTones } from "../words";
import { CommandButton } from "./command-button";
import type { Command } from "./keys";
import type { Review } from "./use-review";

/** Only the current one is a stop for Tab, and shows its buttons. */
export function ReviewLine({ row, review }: { row: Review["rows"][number]; review: Review }): ReactNode {
  const t = useText();
  const { id, status, offer, failure } = row;
  const isCurrent = review.cursor.id === id;
  const parts = partsWords(row.parts, row.currency);
  const purpose = [...row.pays, parts && t(parts)].filter(Boolean).join("; ");
  const button = (command: Command, label: Text, isPrimary?: boolean): ReactNode => (
    <CommandButton {...{ review, command, label }} className={isPrimary ? "button-primary" : undefined} />
  );
  return (
    <li
      id={id}
      tabIndex={isCurrent ? 0 : -1}
      aria-current={isCurrent || undefined}
      aria-labelledby={`${id}-facts`}
      className={`scroll-mt-36 scroll-mb-24 border-line border-b px-3 py-2.5 -outline-offset-2! ${isCurrent ? "bg-card" : "cursor-pointer"}`}
      onFocus={() => review.follow(id)}
    >
      <div id={`${id}-facts`} className="grid @2xl:grid-cols-[1fr_1fr_8rem] grid-cols-[1fr_auto] gap-x-4">
        <div className="min-w-0">
          <p className={isChecked(row) ? undefined : "font-semibold"}>{row.title}</p>
          <p className="hint">{row.about}</p>
          <p className={`hint ${isCurrent ? "" : "line-clamp-1"}`}>{row.memo}</p>
        </div>
        <p className="@2xl:order-last whitespace-nowrap text-right">
          {signedMoney(row.amount, row.currency)}
        </p>
        <div className="@max-2xl:col-span-2">
          <p>{purpose || t({ de: "Ohne Kategorie", en: "No category" })}</p>
          <div className="flex flex-wrap gap-x-3">
            <Marked mark={{ words: t(transactionStatusWords[status]), tone: statusTones[status] }} />
            {row.why && <Marked mark={{ words: row.why }} />}
            <Marked mark={row.receipt} />
            {row.obstacle && <Marked mark={{ words: row.obstacle, tone: "warn" }} />}
          </div>
          {offer && (
            <p className="text-sm">
              {t({ de: "Passt vielleicht:", en: "May fit:" })} {offer.title}{" "}
              <span className="text-muted">({offer.detail})</span>
            </p>
          )}
        </div>
      </div>
      <ProblemLines problems={failure?.problems} />
      {failure?.retry && (
        <button
          type="button"
          className="button mt-2"
          onClick={() => {
            failure.retry?.();
            review.moveTo(row);
          }}
        >
          {t({ de: "Noch einmal versuchen", en: "Try again" })}
        </button>
      )}
      {isCurrent && (
        <div className="mt-2 flex flex-wrap items-center gap-x-5">
          {canConfirm(row) && button("confirm", { de: "Bestätigen", en: "Confirm" }, true)}
          {offer && button("match", { de: "Zuordnen", en: "Match" }, !canConfirm(row))}
          {hasRest(row) && button("pick", { de: "Kategorie", en: "Category" }, !offer && !purpose)}
          {hasRest(row) && button("split", { de: "Aufteilen", en: "Split" })}
          {canShare(row) && button("share", businessShareTitle)}
          {row.lacksReceipt && button("noReceipt", noReceipt)}
          <Link href={row.href} prefetch={false} className="link hint inline-flex min-h-11 items-center">
            {t({ de: "Details", en: "Details" })}
          </Link>
        </div>
      )}
    </li>
  );
}
