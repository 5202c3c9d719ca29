"use client";

import type { StaffMember } from "@prokura/accounts";
import { type ReactNode, useActionState, useId, useRef, useState } from "react";
import { useText } from "@/ui/locale";
import { SubmitButton } from "@/ui/submit-button";
import { setActive } from "./actions";

interface Props {
  member: Pick<StaffMember, "id" | "name" | "email" | "openCases">;
  isActive: boolean;
  isYou: boolean;
  /** Since when they are active, or no longer. */
  standing: string;
}

/** Deactivating asks first, because their cases do not come back with them. */
export function MemberRow({
  member: { id, name, email, openCases },
  isActive,
  isYou,
  standing,
}: Props): ReactNode {
  const t = useText();
  const question = useId();
  const row = useRef<HTMLLIElement>(null);
  const [isAsking, setAsking] = useState(false);
  function close(): void {
    setAsking(false);
    row.current?.focus();
  }
  const [problems, change] = useActionState(async () => {
    const result = await setActive(id, !isActive);
    close();
    return result.problems;
  }, undefined);
  const deactivate = t({ de: "Deaktivieren", en: "Deactivate" });
  const whom = <span className="sr-only">: {name}</span>;

  return (
    <li ref={row} tabIndex={-1} className="flex flex-wrap items-center gap-x-4 gap-y-2 py-4">
      <div className="grow basis-full sm:basis-0">
        <p className={isActive ? "font-medium" : "text-muted"}>
          {name}
          {isYou && <span className="font-normal text-muted"> {t({ de: "(Sie)", en: "(you)" })}</span>}
        </p>
        <p className="hint">{email}</p>
        <p role="status" className="hint">
          {standing}
          {isActive && ` · ${t({ de: "Offene Fälle", en: "Open cases" })}: ${openCases}`}
        </p>
      </div>
      {isActive && !isYou && (
        <button
          type="button"
          className="link min-h-11"
          aria-expanded={isAsking}
          onClick={() => setAsking(!isAsking)}
        >
          {deactivate}
          {whom}
        </button>
      )}
      {!isActive && (
        <form action={change}>
          <SubmitButton className="link min-h-11">
            {t({ de: "Wieder aktivieren", en: "Reactivate" })}
            {whom}
          </SubmitButton>
        </form>
      )}
      {isActive && isAsking && (
        <form action={change} aria-labelledby={question} className="card basis-full">
          <p id={question}>
            {t({
              de: `${name} wird sofort überall abgemeldet. Offene Fälle sind danach niemandem zugewiesen; der Name bleibt in ihrem Verlauf.`,
              en: `${name} is signed out everywhere at once. Their open cases become unassigned; their name stays in the timelines.`,
            })}
          </p>
          <div className="mt-4 flex flex-wrap gap-4">
            <SubmitButton>{t({ de: "Jetzt deaktivieren", en: "Deactivate now" })}</SubmitButton>
            <button type="button" className="button" onClick={close}>
              {t({ de: "Abbrechen", en: "Cancel" })}
            </button>
          </div>
        </form>
      )}
      {problems && (
        <p role="alert" className="basis-full font-medium text-bad text-sm">
          {problems.map(({ message }) => t(message)).join(" ")}
        </p>
      )}
    </li>
  );
}
