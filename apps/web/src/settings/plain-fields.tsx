import type { ReactNode } from "react";
import { focusPath } from "@/form/focus-field";
import { PlainField } from "@/form/plain-field";
import type { ShownField, Value } from "@/form/types";
import { ErrorSummary } from "@/ui/error-summary";
import type { Problems } from "@/ui/post";

/** What has been typed and not saved, by path. */
export type Edits = Record<string, Value>;

interface Props {
  fields: ShownField[];
  edits: Edits;
  onEdit(edits: Edits): void;
  problems?: Problems;
  /** A further word under a field. */
  note?(field: ShownField): ReactNode;
}

/** Fields that are saved together, under the summary of what went wrong. */
export function PlainFields({ fields, edits, onEdit, problems, note }: Props): ReactNode {
  const lines = (problems ?? []).map(({ message, field }) => ({
    message,
    go: field ? () => focusPath(field) : undefined,
  }));
  return (
    <>
      <ErrorSummary lines={lines} occasion={problems} />
      <div className="max-w-lg space-y-6">
        {fields.map((field) => (
          <PlainField
            key={field.path}
            field={field}
            fields={fields}
            entered={edits}
            problems={problems}
            enter={(path, value) => onEdit({ ...edits, [path]: value })}
            hasSummary
          >
            {note?.(field)}
          </PlainField>
        ))}
      </div>
    </>
  );
}
