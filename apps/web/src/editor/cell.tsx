import type { ReactNode } from "react";
import { FormField } from "@/form/form-field";
import type { Draft } from "./use-draft";

interface Props {
  draft: Draft;
  path: string;
  className?: string;
}

/** A field in a grid. A refused one takes the whole row, so that its message can be read. */
export function Cell({ draft, path, className = "" }: Props): ReactNode {
  const field = draft.fields.get(path);
  if (!field) return null;
  const place = draft.state.edits[path]?.problems ? "col-span-full" : className;
  return (
    <div
      className={`min-w-0 [&_:is(input,select)]:max-w-none [&_input::placeholder]:text-muted [&_label[for]]:text-sm [&_legend]:text-sm ${place}`}
    >
      <FormField field={field} />
    </div>
  );
}

/** Two abreast, with their inputs level however long the labels. */
export function Cells({ children }: { children: ReactNode }): ReactNode {
  return <div className="grid grid-cols-2 items-end gap-3">{children}</div>;
}
