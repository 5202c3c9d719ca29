"use client";

import Link from "next/link";
import { type FormEvent, type ReactNode, useState } from "react";
import { PlainField, problemsAt } from "@/form/plain-field";
import type { ShownField, Value } from "@/form/types";
import { useFocusOnFault } from "@/form/use-focus-on-fault";
import { useText } from "@/ui/locale";
import type { Reply } from "@/ui/post";
import { ProblemLines } from "@/ui/problems";
import { useRequest } from "@/ui/use-request";
import { useAction } from "@/workspace/use-action";

interface Props {
  receiptId: string;
  revision: number;
  /** What was read from the original. */
  read: ShownField[];
  /** What only a person knows. */
  added: ShownField[];
  /** The paths that a person has to compare with the original. */
  unsure: string[];
  /** The next receipt to check. */
  next?: string;
  /** Below what was read. */
  children?: ReactNode;
}

export function ReceiptForm({ receiptId, revision, read, added, unsure, next, children }: Props): ReactNode {
  const t = useText();
  const act = useAction();
  const { busy, problems, run } = useRequest();
  const form = useFocusOnFault(problems);
  const [entered, setEntered] = useState<Record<string, Value>>({});
  // The page is drawn again after each change, but what was typed rests on how things stood when typing began.
  const [seen, setSeen] = useState<number>();
  const [saved, setSaved] = useState<{ revision: number; entered: object }>();
  const fields = [...read, ...added];
  // What was typed stays until the page shows what was stored.
  const isDrawn = saved !== undefined && revision >= saved.revision;
  if (isDrawn && saved.entered === entered) setEntered({});

  function save(event: FormEvent): void {
    event.preventDefault();
    const confirmed = read
      .filter(({ path }) => unsure.includes(path))
      .map(({ path, value }) => [path, value]);
    const typed = Object.entries(entered).map(([path, value]) => [path, value || null]);
    void run(async () => {
      const input = { receipt: receiptId, ...Object.fromEntries([...confirmed, ...typed]) };
      const reply: Reply<{ revision: number }> = await act("receipt.update", input, seen ?? revision);
      if (reply.problems?.[0]?.code === "conflict") setSeen(revision);
      if (reply.problems) return reply;
      setSeen(undefined);
      setSaved({ revision: reply.revision ?? revision, entered });
      return reply;
    });
  }

  const control = (field: ShownField): ReactNode => (
    <PlainField
      key={field.path}
      {...{ field, fields, entered, problems }}
      enter={(path, value) => {
        setEntered({ ...entered, [path]: value });
        setSeen(seen ?? revision);
      }}
    >
      {unsure.includes(field.path) && (
        <p className="mt-1 font-medium text-sm text-warn">
          {t(
            field.value === null
              ? { de: "Nicht erkannt", en: "Not found" }
              : { de: "Unsicher, bitte prüfen", en: "Unsure, please check" },
          )}
        </p>
      )}
    </PlainField>
  );

  return (
    <form
      ref={form}
      aria-label={t({ de: "Angaben", en: "Details" })}
      noValidate
      autoComplete="off"
      onSubmit={save}
    >
      <div className="grid grid-cols-2 gap-x-4">
        {read.map((field) => (
          <div
            key={field.path}
            className={`first:col-span-2 [&_input]:max-w-none ${unsure.includes(field.path) ? "[&_input]:bg-tint" : ""}`}
          >
            {control(field)}
          </div>
        ))}
      </div>
      {children}
      <details open={added.some(({ value }) => value !== null) || undefined} className="mt-1">
        <summary className="link hint w-fit py-3">
          {t({ de: "Bewirtung und Notiz", en: "Business meal and note" })}
        </summary>
        <div className="mb-4">{added.map(control)}</div>
      </details>
      <ProblemLines problems={problemsAt(problems, fields)} />
      <div className="mt-2 flex flex-wrap items-center gap-x-4 gap-y-2">
        <button
          type="submit"
          className={unsure.length > 0 ? "button-primary" : "button"}
          aria-disabled={busy}
        >
          {t(
            unsure.length > 0
              ? { de: "Angaben bestätigen", en: "Confirm the details" }
              : { de: "Speichern", en: "Save" },
          )}
        </button>
        <p role="status" className="font-medium text-good text-sm empty:-mr-4">
          {isDrawn && Object.keys(entered).length === 0 && t({ de: "Gespeichert", en: "Saved" })}
        </p>
        {next && (
          <Link href={next} prefetch={false} className="link">
            {t({ de: "Nächsten prüfen", en: "Check the next" })}
          </Link>
        )}
      </div>
    </form>
  );
}
