"use client";

import Link from "next/link";
import { useRouter } from "next/navigation";
import { type FormEvent, type ReactNode, useState, useTransition } from "react";
import { PlainField, problemsAt } from "@/form/plain-field";
import type { ShownField, Value } from "@/form/types";
import { useFocusOnFault } from "@/form/use-focus-on-fault";
import { useText } from "@/ui/locale";
import { localPath, type Reply } from "@/ui/post";
import { ProblemLines } from "@/ui/problems";
import { useRequest } from "@/ui/use-request";
import { useAction } from "@/workspace/use-action";

interface Props {
  action: string;
  /** Goes with what is typed. */
  input?: object;
  /** Absent for a new record. */
  revision?: number;
  fields: ShownField[];
  /** Paths of those that wait under "More details". */
  folded?: string[];
  /** Paths of those that take a whole row. */
  wide: string[];
  /** Paths of those that a person has to compare with the original. */
  unsure?: string[];
  button: string;
  back?: string;
}

/** Sends what was changed, and opens the record. */
export function RecordForm(props: Props): ReactNode {
  const { action, input, revision, fields, folded = [], wide, unsure = [], button, back } = props;
  const [t, router, act] = [useText(), useRouter(), useAction()];
  const { busy, problems, run } = useRequest();
  const form = useFocusOnFault(problems);
  const [isLeaving, leave] = useTransition();
  const [entered, setEntered] = useState<Record<string, Value>>({});
  // The page is drawn again after each change, but what was typed rests on how things stood when typing began.
  const [seen, setSeen] = useState<number>();
  const more = fields.filter(({ path }) => folded.includes(path));
  const [isUnfolded, setUnfolded] = useState(more.some(({ value }) => value && value !== "false"));
  if (!isUnfolded && problems?.some(({ field = "" }) => folded.includes(field))) setUnfolded(true);
  const general = problemsAt(problems, fields);

  function save(event: FormEvent): void {
    event.preventDefault();
    if (isLeaving) return;
    void run(async () => {
      const reply: Reply<{ data: { url: string } }> = await act(
        action,
        { ...input, ...entered },
        seen ?? revision,
      );
      if (reply.problems?.[0]?.code === "conflict") setSeen(revision);
      const { data } = reply;
      if (data) leave(() => router.replace(localPath(data.url)));
      return reply;
    });
  }

  const grid = (some: ShownField[]): ReactNode => (
    <div className="grid items-end gap-x-4 @sm:grid-cols-2">
      {some.map((field) => (
        <div key={field.path} className={wide.includes(field.path) ? "col-span-full" : undefined}>
          <PlainField
            {...{ field, fields, entered, problems }}
            enter={(path, value) => {
              setEntered({ ...entered, [path]: value });
              setSeen(seen ?? revision);
            }}
          >
            {unsure.includes(field.path) && (
              <p className="mt-1 font-medium text-sm text-warn">
                {t({ de: "Unsicher gelesen, bitte prüfen", en: "Unsure reading, please check" })}
              </p>
            )}
          </PlainField>
        </div>
      ))}
    </div>
  );

  return (
    <form
      ref={form}
      aria-label={t({ de: "Angaben", en: "Details" })}
      noValidate
      autoComplete="off"
      className="@container max-w-xl"
      onSubmit={save}
    >
      {grid(fields.filter((field) => !more.includes(field)))}
      {more.length > 0 && (
        <details
          open={isUnfolded}
          onToggle={({ currentTarget }) => setUnfolded(currentTarget.open)}
          className="mt-2"
        >
          <summary className="link hint w-fit py-3">
            {t({ de: "Weitere Angaben", en: "More details" })}
          </summary>
          {grid(more)}
        </details>
      )}
      <ProblemLines problems={general} />
      {problems?.map(
        ({ code, page }) =>
          page &&
          code !== "periodClosed" && (
            <Link
              key={page.url}
              href={localPath(page.url)}
              prefetch={false}
              className="link mt-2 block w-fit"
            >
              {page.title}
            </Link>
          ),
      )}
      <div className="mt-6 flex flex-wrap items-center gap-4">
        <button type="submit" className="button-primary" aria-disabled={busy || isLeaving}>
          {button}
        </button>
        {back && (
          <Link href={back} prefetch={false} className="link">
            {t({ de: "Abbrechen", en: "Cancel" })}
          </Link>
        )}
      </div>
    </form>
  );
}
