"use client";

import type { OwnPurpose } from "@prokura/books/categories";
import { type KeyboardEvent, type ReactNode, useLayoutEffect } from "react";
import { useText } from "@/ui/locale";
import { focusRow, isShortcut } from "@/ui/row-keys";
import { useOpenRecord } from "@/workspace/use-open-record";
import type { ReviewRow } from "../row";
import { ReviewBar } from "./bar";
import { ReviewDialog } from "./dialogs";
import { commandFor } from "./keys";
import { ReviewLine } from "./line";
import { useReview } from "./use-review";

interface Props {
  rows: ReviewRow[];
  /** The company's revision when they were read. */
  drawnAt: number;
  /** Of the whole month, without these rows. */
  elsewhere: { count: number; checked: number };
  /** Where the review goes on once these are checked. */
  onward: { href: string; label: string };
  legalForm: string | null;
  own: OwnPurpose[];
  smallBusiness: boolean | null;
}

export function ReviewList({
  rows,
  drawnAt,
  elsewhere,
  onward,
  smallBusiness,
  ...offered
}: Props): ReactNode {
  const t = useText();
  const review = useReview(rows, drawnAt, smallBusiness === true);
  const { cursor } = review;
  const current = rows.find(({ id }) => id === cursor.id);
  useOpenRecord(current?.id, current?.title);

  useLayoutEffect(() => {
    if (cursor.takesFocus) focusRow(document.getElementById(cursor.id ?? ""));
  }, [cursor]);

  function onKeyDown(event: KeyboardEvent): void {
    const { key, target, nativeEvent, repeat } = event;
    const isOnControl = (target as Element).matches("a, button") && (key === "Enter" || key === " ");
    const command = isShortcut(nativeEvent) && !isOnControl ? commandFor(nativeEvent) : undefined;
    if (!command) return;
    event.preventDefault();
    // A key that is held down must not confirm or undo what nobody has looked at.
    if (!repeat || command === "up" || command === "down")
      review.perform(command, command === "pick" ? key.trim() : "");
  }

  return (
    <>
      <ReviewBar review={review} elsewhere={elsewhere} onward={onward} />
      <ol aria-label={t({ de: "Umsätze", en: "Transactions" })} onKeyDown={onKeyDown}>
        {review.rows.map((row) => (
          <ReviewLine key={row.id} row={row} review={review} />
        ))}
      </ol>
      <ReviewDialog review={review} {...offered} />
    </>
  );
}
