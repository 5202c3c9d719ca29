import type { EventOf } from "@prokura/agent";
import type { Localized } from "@prokura/core";
import { type ReactNode, useEffect, useId, useState } from "react";
import { PlainField, problemsAt } from "@/form/plain-field";
import { type ShownField, sameValue, type Value } from "@/form/types";
import { useFocusOnFault } from "@/form/use-focus-on-fault";
import { useText } from "@/ui/locale";
import type { Problems } from "@/ui/post";
import { ProblemLines } from "@/ui/problems";
import { useRequest } from "@/ui/use-request";
import { useChat } from "./chat-api";

const mostUnfolded = 4;

interface Props {
  form: Localized<EventOf<"form">>;
  /** Under which what is entered outlives a reload. */
  storageKey: string;
}

/** An action's input. It sends only what differs from the contract's own values. */
export function ActionForm({ form, storageKey }: Props): ReactNode {
  const { action, title, fields, filled, carried, asks } = form;
  const t = useText();
  const id = useId();
  const chat = useChat();
  const { busy, problems, run } = useRequest();
  const element = useFocusOnFault(problems);
  const [entered, setEntered] = useState<Record<string, Value>>(filled);
  useEffect(() => {
    const kept = JSON.parse(sessionStorage.getItem(storageKey) ?? "{}");
    setEntered((before) => ({ ...before, ...kept }));
  }, [storageKey]);

  const valueIn = ({ path, value }: ShownField): Value => (path in entered ? (entered[path] ?? null) : value);
  const enter = (path: string, value: Value): void => {
    const next = { ...entered, [path]: value };
    setEntered(next);
    sessionStorage.setItem(storageKey, JSON.stringify(next));
  };
  const problemsOf = (path?: string): Problems => problemsAt(problems, fields, path);

  async function send(): Promise<void> {
    const changed = fields.filter((field) => !sameValue(valueIn(field), field.value));
    const input = { ...carried, ...Object.fromEntries(changed.map((field) => [field.path, valueIn(field)])) };
    if (await run(() => chat.send({ command: { action, input } }))) sessionStorage.removeItem(storageKey);
  }

  const control = (field: ShownField): ReactNode => (
    <PlainField
      key={field.path}
      fields={fields}
      field={field}
      entered={entered}
      problems={problems}
      enter={enter}
    />
  );
  // In a long form, what was read from the message must not be lost among the rest.
  const isShort = fields.length <= mostUnfolded || Object.keys(filled).length === 0;
  const folded = fields.filter(
    ({ path, optional, value }) =>
      !(path in filled) && (asks ? !asks.includes(path) : !isShort && (optional || value)),
  );
  const shown = fields.filter((field) => !folded.includes(field));
  const asked = shown.filter(({ path }) => asks?.includes(path));

  return (
    <form
      ref={element}
      aria-labelledby={id}
      noValidate
      className="card"
      onSubmit={(event) => {
        event.preventDefault();
        void send();
      }}
    >
      <h3 id={id} className="font-semibold">
        {title}
      </h3>
      {asked.length > 0 && (
        <p className="hint">
          {t({ de: "Es fehlt noch: ", en: "Still missing: " })}
          {asked.map(({ label }) => label).join(", ")}
        </p>
      )}
      {shown.map(control)}
      {folded.length > 0 && (
        <details
          className="mt-4"
          open={folded.some(({ path }) => path in entered || problemsOf(path).length) || undefined}
        >
          <summary className="link hint">{t({ de: "Weitere Angaben", en: "More details" })}</summary>
          {folded.map(control)}
        </details>
      )}
      <ProblemLines problems={problemsOf(undefined)} />
      <button type="submit" className="button mt-4" aria-disabled={busy}>
        {t({ de: "Weiter", en: "Continue" })}
      </button>
    </form>
  );
}
