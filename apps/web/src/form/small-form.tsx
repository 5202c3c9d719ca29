import { type ReactNode, useEffect, useId, useRef, useState } from "react";
import { ProblemLines } from "@/ui/problems";
import { type Request, useRequest } from "@/ui/use-request";
import { PlainField, problemsAt } from "./plain-field";
import type { ShownField, Value } from "./types";

interface Props {
  /** What it is for, where the page has several. */
  name: string;
  fields: ShownField[];
  button: string;
  isPrimary?: boolean;
  /** Gets each field that holds something or was emptied. */
  send(values: Record<string, Value>): ReturnType<Request>;
  /** Beside the button. */
  children?: ReactNode;
}

/** An action's few fields and its button. A refusal keeps what was typed, and moves to the first field at fault. */
export function SmallForm({ name, fields, button, isPrimary, send, children }: Props): ReactNode {
  const id = useId();
  const form = useRef<HTMLFormElement>(null);
  const { busy, problems, run } = useRequest();
  const [entered, setEntered] = useState<Record<string, Value>>({});
  useEffect(() => {
    if (problems) form.current?.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
  }, [problems]);

  function values(): Record<string, Value> {
    const given = fields.filter(({ path, value }) => value !== null || entered[path]);
    return Object.fromEntries(
      given.map(({ path, value }) => [path, path in entered ? entered[path] || null : value]),
    );
  }

  return (
    <form
      ref={form}
      aria-label={name}
      noValidate
      onSubmit={async (event) => {
        event.preventDefault();
        if (await run(() => send(values()))) setEntered({});
      }}
    >
      {fields.map((field) => (
        <PlainField
          key={field.path}
          formId={id}
          field={field}
          entered={entered}
          problems={problemsAt(problems, fields, field.path)}
          enter={(path, value) => setEntered((before) => ({ ...before, [path]: value }))}
        />
      ))}
      <ProblemLines problems={problemsAt(problems, fields)} />
      <div className="mt-4 flex flex-wrap items-center gap-x-4 gap-y-2">
        <button type="submit" className={isPrimary ? "button-primary" : "button"} aria-disabled={busy}>
          {button}
        </button>
        {children}
      </div>
    </form>
  );
}
