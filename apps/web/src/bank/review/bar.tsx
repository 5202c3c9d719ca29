import Link from "next/link";
import type { ReactNode } from "react";
import { useText } from "@/ui/locale";
import { ProblemLines } from "@/ui/problems";
import { isChecked } from "../row";
import { ruleFrom } from "../rule-from";
import { CommandButton } from "./command-button";
import { isWaitingBooked, type Review } from "./use-review";

interface Props {
  review: Review;
  elsewhere: { count: number; checked: number };
  onward: { href: string; label: string };
}

/** How far the month is, whether all is saved, and what concerns more than one row. It stays in view. */
export function ReviewBar({ review, elsewhere, onward }: Props): ReactNode {
  const t = useText();
  const { rows, isSaving, corrected } = review;
  const [checked, count] = [elsewhere.checked + rows.filter(isChecked).length, elsewhere.count + rows.length];
  const [done, all] = [checked, count].map((figure) => figure.toLocaleString("de"));
  const booked = rows.filter(isWaitingBooked).length;
  const failed = rows.filter(({ failure }) => failure);
  const saved = review.canUndo && failed.length === 0 && t({ de: "Gespeichert", en: "Saved" });
  return (
    <div className="sticky top-0 z-10 mt-4 border-line border-b bg-page">
      <div className="flex min-h-11 flex-wrap items-center gap-x-5">
        <label className="flex items-center gap-3 font-medium">
          {t({ de: `${done} von ${all} geprüft`, en: `${done} of ${all} checked` })}
          <progress value={checked} max={count} className="w-24" />
        </label>
        <p className="hint mr-auto">{isSaving ? t({ de: "Wird gespeichert …", en: "Saving …" }) : saved}</p>
        {booked > 1 && (
          <CommandButton
            review={review}
            command="confirmBooked"
            label={{ de: `${booked} gebuchte bestätigen`, en: `Confirm ${booked} booked` }}
          />
        )}
        {review.canUndo && (
          <CommandButton review={review} command="undo" label={{ de: "Rückgängig", en: "Undo" }} />
        )}
        <span className="pointer-coarse:hidden">
          <CommandButton review={review} command="help" label={{ de: "Tasten", en: "Keys" }} />
        </span>
      </div>
      <div role="status" className="flex min-h-11 flex-wrap items-center gap-x-5 text-sm">
        {failed.length > 0 && (
          <button
            type="button"
            className="link min-h-11 font-medium text-bad"
            onClick={() => review.moveTo(failed[0])}
          >
            {t({ de: `Nicht gespeichert: ${failed.length}`, en: `Not saved: ${failed.length}` })}
          </button>
        )}
        {rows.every(isChecked) && (
          <Link href={onward.href} prefetch={false} className="button-primary my-1">
            {onward.label}
          </Link>
        )}
        {review.news}
        {corrected && ruleFrom(corrected) && (
          <CommandButton
            review={review}
            command="always"
            label={{ de: `Immer so bei ${corrected.title}`, en: `Always so for ${corrected.title}` }}
          />
        )}
      </div>
      <ProblemLines problems={review.problems} />
    </div>
  );
}
