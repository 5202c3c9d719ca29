import type { ReactNode } from "react";
import type { Problems } from "@/ui/post";
import { ProblemLines } from "@/ui/problems";
import { FieldFrame } from "./field-frame";
import { Choices } from "./notes";
import type { ShownField, Value } from "./types";

/** The problems of one of the fields, or without a path those that belong to none. */
export function problemsAt(problems: Problems | undefined, fields: ShownField[], path?: string): Problems {
  return problems?.filter(({ field }) => fields.find((one) => one.path === field)?.path === path) ?? [];
}

interface Props {
  /** Of the form around it. */
  formId: string;
  field: ShownField;
  entered: Record<string, Value>;
  problems: Problems;
  enter(path: string, value: Value): void;
}

/** A field that is sent with its form's button instead of saving itself. */
export function PlainField({ formId, field, entered, problems, enter }: Props): ReactNode {
  const { path } = field;
  return (
    <div className="mt-4">
      <FieldFrame
        id={`${formId}-${path}`}
        field={field}
        value={path in entered ? (entered[path] ?? null) : field.value}
        isInvalid={problems.length > 0}
        onChange={(value) => enter(path, value)}
      >
        <ProblemLines problems={problems} />
        <Choices choices={problems[0]?.choices} take={(value) => enter(path, value)} />
      </FieldFrame>
    </div>
  );
}
