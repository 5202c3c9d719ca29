import { type ReactNode, useState } from "react";
import { type Request, useRequest } from "@/ui/use-request";
import { FewFields } from "./plain-field";
import type { ShownField, Value } from "./types";
import { useFocusOnFault } from "./use-focus-on-fault";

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
  const { busy, problems, run } = useRequest();
  const form = useFocusOnFault(problems);
  const [entered, setEntered] = useState<Record<string, Value>>({});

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
      <FewFields
        fields={fields}
        entered={entered}
        problems={problems}
        enter={(path, value) => setEntered((before) => ({ ...before, [path]: value }))}
      />
      <div className="mt-4 flex flex-wrap items-center gap-x-4 gap-y-2">
        <button type="submit" className={isPrimary ? "button-primary" : "button"} aria-disabled={busy}>
          {button}
        </button>
        {children}
      </div>
    </form>
  );
}
