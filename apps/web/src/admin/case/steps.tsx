"use client";

import type { Localized } from "@prokura/core";
import type { StepView } from "@prokura/signoff/desk";
import { type FormEvent, type ReactNode, useRef, useState } from "react";
import { type Edits, PlainFields } from "@/settings/plain-fields";
import { ErrorSummary } from "@/ui/error-summary";
import { useText } from "@/ui/locale";
import { usePostAndRefresh } from "@/ui/use-post-and-refresh";
import { useRequest } from "@/ui/use-request";
import { RecipientSearch } from "./recipient-search";

type Step = Localized<StepView>;

interface Props {
  api: string;
  version: number;
  steps: Step[];
  hasDirectory: boolean;
}

/** The next milestone stands open, and any other step takes its place when chosen. */
export function Steps({ api, version, steps, hasDirectory }: Props): ReactNode {
  const t = useText();
  const send = usePostAndRefresh();
  const { busy, problems, run } = useRequest();
  const heading = useRef<HTMLHeadingElement>(null);
  const [chosen, setChosen] = useState<Step["id"]>("case.advance");
  // By label, so that what was typed for one milestone never lands in the next.
  const [typed, setTyped] = useState<Record<string, Edits>>({});
  const [last, setLast] = useState<string>();
  const step = steps.find(({ id }) => id === chosen);
  const edits = typed[step?.label ?? ""] ?? {};
  const edit = (next: Edits): void => setTyped({ ...typed, [step?.label ?? ""]: next });
  const isAboutFields = problems?.every(({ field }) => field) && last === step?.label;

  async function take(event: FormEvent): Promise<void> {
    event.preventDefault();
    if (!step) return;
    setLast(step.label);
    if (!(await run(() => send(`${api}/steps`, { step: step.id, version, values: edits })))) return;
    edit({});
    choose("case.advance");
  }

  function choose(id: Step["id"]): void {
    setChosen(id);
    heading.current?.focus();
  }

  if (steps.length === 0 && !problems) return null;
  const general = problems?.filter(({ field }) => !field) ?? [];
  return (
    <section aria-labelledby="step" className="card">
      <ErrorSummary lines={general} occasion={general.length > 0 && problems} />
      <h2 id="step" ref={heading} tabIndex={-1} aria-live="polite" className="heading">
        {step && step.id !== "case.advance"
          ? step.label
          : t(
              step
                ? { de: "Nächster Schritt", en: "Next step" }
                : { de: "Nichts zu tun", en: "Nothing to do" },
            )}
      </h2>
      {step && (
        <form key={step.label} onSubmit={take} noValidate className="mt-2 space-y-4">
          <p className="text-muted">{step.consequence}</p>
          {step.id === "case.redirect" && hasDirectory && <RecipientSearch api={api} onPick={edit} />}
          {step.fields.length > 0 && (
            <div>
              <PlainFields
                fields={step.fields}
                edits={edits}
                onEdit={edit}
                problems={isAboutFields ? problems : undefined}
              />
            </div>
          )}
          <button type="submit" className="button-primary" aria-disabled={busy}>
            {step.label}
          </button>
        </form>
      )}
      <ul
        aria-label={t({ de: "Andere Schritte", en: "Other steps" })}
        className={`flex flex-wrap gap-x-5 empty:hidden ${step ? "mt-6 border-line border-t pt-2" : ""}`}
      >
        {steps
          .filter((other) => other !== step)
          .map(({ id, label }) => (
            <li key={id}>
              <button type="button" className="link min-h-10 text-left text-sm" onClick={() => choose(id)}>
                {label} …
              </button>
            </li>
          ))}
      </ul>
    </section>
  );
}
