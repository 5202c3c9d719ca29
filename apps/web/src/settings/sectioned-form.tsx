"use client";

import type { Text } from "@prokura/core";
import { useRouter } from "next/navigation";
import { type ReactNode, useState, useTransition } from "react";
import { focusPath } from "@/form/focus-field";
import { Notes } from "@/form/notes";
import { PlainField } from "@/form/plain-field";
import type { ShownField, Value } from "@/form/types";
import { ErrorSummary } from "@/ui/error-summary";
import { useText } from "@/ui/locale";
import { useRequest } from "@/ui/use-request";
import { useAction } from "@/workspace/use-action";

interface Props {
  action: string;
  /** Sent with whatever was entered. */
  fixed?: object;
  /** By the field with which each part begins. */
  headings: Record<string, Text>;
  fields: ShownField[];
  revision: number;
  mayWrite: boolean;
  /** Stands beside the button. */
  children?: ReactNode;
}

/** A long form of settings in a pane. It sends only what was entered. */
export function SectionedForm(props: Props): ReactNode {
  const { action, fixed, headings, fields, revision, mayWrite, children } = props;
  const t = useText();
  const act = useAction();
  const router = useRouter();
  const { busy, problems, run } = useRequest();
  const [entered, setEntered] = useState<Record<string, Value>>({});
  // The page follows the chat, so it is the revision at the first keystroke that was seen.
  const [seen, setSeen] = useState<number>();
  const [isSaved, setSaved] = useState(false);
  const [consequences, setConsequences] = useState<string[]>([]);
  const [, startTransition] = useTransition();

  function enter(path: string, value: Value): void {
    setEntered((before) => ({ ...before, [path]: value }));
    setSeen((before) => before ?? revision);
    setSaved(false);
  }

  async function save(): ReturnType<typeof act> {
    const reply = await act(action, { ...fixed, ...entered }, seen);
    if (!reply.problems || reply.problems[0]?.code === "conflict") setSeen(undefined);
    if (reply.problems) return reply;
    startTransition(() => {
      router.refresh();
      setEntered((now) =>
        Object.fromEntries(Object.entries(now).filter(([path, typed]) => typed !== entered[path])),
      );
      setSaved(true);
      setConsequences((reply as { data?: { consequences?: string[] } }).data?.consequences ?? []);
    });
    return reply;
  }

  const lines = (problems ?? []).map(({ message, field }) => ({
    message,
    go: field ? () => focusPath(field) : undefined,
  }));
  return (
    <form
      noValidate
      className="mt-8"
      onSubmit={(event) => {
        event.preventDefault();
        void run(save);
      }}
    >
      <ErrorSummary lines={lines} occasion={problems} />
      <fieldset disabled={!mayWrite} className="max-w-lg space-y-5 **:scroll-my-28">
        {fields.map((field) => {
          const heading = headings[field.path];
          return (
            <div key={field.path}>
              {heading && <h3 className="heading mt-10 mb-4">{t(heading)}</h3>}
              <PlainField {...{ field, fields, entered, problems, enter }} hasSummary>
                {mayWrite && !(field.path in entered) && (
                  <Notes notes={field.notes} take={(value) => enter(field.path, value)} />
                )}
              </PlainField>
            </div>
          );
        })}
      </fieldset>
      {mayWrite && (
        <div className="sticky bottom-0 mt-8 -mb-16 flex flex-wrap items-center gap-x-4 border-line border-t bg-page py-2.5">
          <button type="submit" className="button-primary" aria-disabled={busy}>
            {t({ de: "Speichern", en: "Save" })}
          </button>
          <span role="status" className="font-medium text-good text-sm">
            {isSaved && Object.keys(entered).length === 0 && t({ de: "Gespeichert", en: "Saved" })}
          </span>
          {children}
          <div aria-live="polite" className="w-full space-y-1 text-sm">
            {isSaved &&
              consequences.map((one) => (
                <p key={one} className="first:mt-2">
                  {one}
                </p>
              ))}
          </div>
        </div>
      )}
    </form>
  );
}
