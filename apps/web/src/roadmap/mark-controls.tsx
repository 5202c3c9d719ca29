"use client";

import type { ReactNode } from "react";
import { SmallForm } from "@/form/small-form";
import { useText } from "@/ui/locale";
import { RequestButton } from "@/ui/request-button";
import type { Request } from "@/ui/use-request";
import { useAction } from "@/workspace/use-action";
import { anchorOf, awaitsConfirmation, type ShownStep } from "./standing";

const words = {
  mark: { de: "Als erledigt abhaken", en: "Mark as done" },
  confirm: { de: "Als erledigt bestätigen", en: "Confirm as done" },
  unmark: { de: "Haken entfernen", en: "Remove the mark" },
  correct: { de: "Angaben berichtigen", en: "Correct the details" },
  save: { de: "Speichern", en: "Save" },
  record: {
    de: "Sobald es so weit ist, halten Sie es hier fest.",
    en: "Once it has happened, record it here.",
  },
  fromChat: {
    de: "Diesen Haken hat der Chat gesetzt. Erinnerungen an eine Frist laufen weiter, bis Sie ihn hier bestätigen.",
    en: "The chat made this mark. Reminders of a deadline go on until you confirm it here.",
  },
  staffOnly: {
    de: "Diese Bestätigung kann nur unser Team zurücknehmen.",
    en: "Only our team can take this confirmation back.",
  },
  both: {
    de: "Der Schritt bleibt auch ohne Ihren Haken erledigt, weil unser Team ihn bestätigt hat.",
    en: "The step stays done without your mark, because our team has confirmed it.",
  },
};

interface Props {
  step: ShownStep;
  revision: number;
  isCurrent: boolean;
}

/** The founder's column. Nothing here reaches the staff's. */
export function MarkControls({ step, revision, isCurrent }: Props): ReactNode {
  const t = useText();
  const run = useAction();
  const { id, title, fields, mark, passedByStaff } = step;

  async function change(action: string, values: object = {}): ReturnType<Request> {
    const reply = await run(action, { ...values, step: id }, revision);
    // The button is about to go, and the heading says what came of it.
    if (!reply.problems) document.getElementById(anchorOf(id))?.focus();
    return reply;
  }

  const form = (button: string, beside?: ReactNode): ReactNode => (
    <SmallForm
      name={title}
      fields={fields}
      button={button}
      isPrimary={isCurrent && !step.registration}
      send={(values) => change("roadmap.mark_step", values)}
    >
      {beside}
    </SmallForm>
  );
  const unmark = (
    <RequestButton className="link hint min-h-11" request={() => change("roadmap.unmark_step")}>
      {t(words.unmark)}
    </RequestButton>
  );

  if (!mark && step.registration?.handedIn) return null;
  if (!mark && passedByStaff) return <p className="hint">{t(words.staffOnly)}</p>;
  if (!mark) {
    return (
      <div>
        {fields.length > 0 && <p className="hint border-line border-t pt-4">{t(words.record)}</p>}
        {form(t(words.mark))}
      </div>
    );
  }
  if (awaitsConfirmation(step)) {
    return (
      <div className="card">
        <p>{t(words.fromChat)}</p>
        {form(t(words.confirm), unmark)}
      </div>
    );
  }
  return (
    <div className="mb-2">
      {passedByStaff && <p className="hint">{t(words.both)}</p>}
      {unmark}
      {!passedByStaff && fields.length > 0 && (
        <details className="open:pb-4">
          <summary className="link hint py-2">{t(words.correct)}</summary>
          {form(t(words.save))}
        </details>
      )}
    </div>
  );
}
