import { type ReactNode, useId } from "react";
import type { Problems } from "@/ui/post";
import { ProblemLines } from "@/ui/problems";
import { FieldFrame } from "./field-frame";
import { Choices } from "./notes";
import type { ShownField, Value } from "./types";

/** The problems of one of the fields, or without a path those that belong to none. */
export function problemsAt(problems: Problems | undefined, fields: ShownField[], path?: string): Problems {
  return problems?.filter(({ field }) => fields.find((one) => one.path === field)?.path === path) ?? [];
}

interface Entering {
  /** All of the form's. */
  fields: ShownField[];
  entered: Record<string, Value>;
  problems: Problems | undefined;
  enter(path: string, value: Value): void;
}

interface Props extends Entering {
  field: ShownField;
  /** A summary above the form announces its problems, and links to it by its path. */
  hasSummary?: boolean;
  children?: ReactNode;
}

/** A field that is sent with its form's button instead of saving itself. */
export function PlainField(props: Props): ReactNode {
  const { field, fields, entered, problems, enter, hasSummary, children } = props;
  const id = useId();
  const { path } = field;
  const own = problemsAt(problems, fields, path);
  // The control shows its own options already.
  const choices = own.find(({ code }) => code !== "notAnOption")?.choices;
  return (
    <div className={hasSummary ? undefined : "mt-4"}>
      <FieldFrame
        id={hasSummary ? path : `${id}-${path}`}
        field={field}
        value={path in entered ? (entered[path] ?? null) : field.value}
        isInvalid={own.length > 0}
        onChange={(value) => enter(path, value)}
      >
        <ProblemLines problems={own} isQuiet={hasSummary} />
        <Choices choices={choices} take={(value) => enter(path, value)} />
        {children}
      </FieldFrame>
    </div>
  );
}

/** Too few for a summary: a problem that belongs to none of them stands below. */
export function FewFields(props: Entering): ReactNode {
  return (
    <>
      {props.fields.map((field) => (
        <PlainField key={field.path} field={field} {...props} />
      ))}
      <ProblemLines problems={problemsAt(props.problems, props.fields)} />
    </>
  );
}
