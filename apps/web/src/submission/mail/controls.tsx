"use client";

import type { Text } from "@prokura/core";
import type { ReactNode } from "react";
import { useText } from "@/ui/locale";
import { SubmitButton } from "@/ui/submit-button";
import { useChoice } from "./choice";

export function Tick({ id, title }: { id: string; title: string }): ReactNode {
  const t = useText();
  const { sendable, ticked, tick } = useChoice();
  const mail = sendable.find((one) => one.id === id);
  if (!mail) return null;
  return (
    <input
      type="checkbox"
      className="mt-0.5 size-6 shrink-0"
      aria-label={`${t({ de: "Auswählen", en: "Select" })}: ${title}`}
      checked={ticked.includes(mail)}
      onChange={({ target }) => tick([mail], target.checked)}
    />
  );
}

export function RefusedLine({ id }: { id: string }): ReactNode {
  const t = useText();
  const problems = useChoice().refused[id];
  return (
    problems && (
      <p className="mt-3 font-medium text-bad">{problems.map(({ message }) => t(message)).join(" ")}</p>
    )
  );
}

function buttonFor(count: number, sendsMail: boolean): Text {
  if (count === 0) {
    return sendsMail
      ? { de: "Ausgewählte senden", en: "Send those ticked" }
      : { de: "Ausgewählte bereitstellen", en: "Make those ticked ready" };
  }
  const { de, en } =
    count === 1 ? { de: "1 E-Mail", en: "1 email" } : { de: `${count} E-Mails`, en: `${count} emails` };
  return sendsMail
    ? { de: `${de} senden`, en: `Send ${en}` }
    : { de: `${count} zum Selbstversand bereitstellen`, en: `Make ${count} ready to send yourself` };
}

/** With a `label` it is the button of the page's only mail, which needs no tick. */
export function SendBar({ label, sendsMail }: { label?: string; sendsMail: boolean }): ReactNode {
  const t = useText();
  const { sendable, ticked, tick, editing, send } = useChoice();
  const chosen = label ? sendable : ticked;
  const isAll = ticked.length === sendable.length;
  if (sendable.length === 0) return null;
  return (
    <form
      action={send}
      className={`mt-8 flex flex-wrap items-center gap-x-6 gap-y-2 ${label ? "" : "sticky bottom-0 border-line border-t bg-page py-4"}`}
    >
      {chosen.map(({ id, hash }) => (
        <input key={id} type="hidden" name="mail" value={`${id} ${hash}`} />
      ))}
      {editing.length > 0 ? (
        <p role="status" className="text-muted">
          {t({
            de: "Übernehmen oder verwerfen Sie Ihre Änderung, dann können Sie senden.",
            en: "Save or cancel your change, and then you can send.",
          })}
        </p>
      ) : (
        <SubmitButton>{label ?? t(buttonFor(chosen.length, sendsMail))}</SubmitButton>
      )}
      {!label && sendable.length > 1 && editing.length === 0 && (
        <button type="button" className="link min-h-11" onClick={() => tick(sendable, !isAll)}>
          {t(
            isAll ? { de: "Keine auswählen", en: "Select none" } : { de: "Alle auswählen", en: "Select all" },
          )}
        </button>
      )}
    </form>
  );
}
