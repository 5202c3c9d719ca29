import { type ReactNode, useId, useState } from "react";
import { FieldFrame } from "@/form/field-frame";
import { focusPath } from "@/form/focus-field";
import type { ShownField } from "@/form/types";
import { quietAction } from "@/invoice/looks";
import { useText } from "@/ui/locale";
import type { Problems } from "@/ui/post";
import { ProblemLines } from "@/ui/problems";
import { RequestButton } from "@/ui/request-button";
import { type Preview, previewTitleId, useChange } from "./use-change";

type Source = Preview["sources"][number];

/** The lists, and any document that leaves a question open. Other documents are simply rows. */
export function Sources({ sources }: { sources: Source[] }): ReactNode {
  return sources
    .filter(({ columns, questions }) => columns.length + questions.length > 0)
    .map((source) => <SourceCard key={source.id} source={source} />);
}

function SourceCard({
  source: { id, name, questions, columns, unreadColumns, missing },
}: {
  source: Source;
}): ReactNode {
  const [t, change] = [useText(), useChange()];
  const [wasIncomplete] = useState(missing.length > 0);
  return (
    <section aria-label={name} className="card mt-4">
      <div className="-mt-3 flex flex-wrap items-center justify-between gap-x-4">
        <h4 className="min-w-0 font-semibold">{name}</h4>
        <RequestButton
          className={quietAction}
          label={t({ de: `${name} entfernen`, en: `Remove ${name}` })}
          request={() => change({ remove: [id] }).finally(() => focusPath(previewTitleId))}
        >
          {t({ de: "Entfernen", en: "Remove" })}
        </RequestButton>
      </div>
      <p role="status" className="text-sm text-warn empty:hidden">
        {missing.length > 0
          ? `${t({ de: "Wählen Sie die Spalte für", en: "Choose the column for" })}: ${missing.join(", ")}.`
          : unreadColumns.length > 0 &&
            `${t({ de: "Nicht gelesene Spalten", en: "Columns that are not read" })}: ${unreadColumns.join(", ")}`}
      </p>
      {questions.map((field) => (
        <Answer key={field.path} sourceId={id} field={field} className="mt-3" />
      ))}
      {columns.length > 0 && (
        <details open={wasIncomplete} className="-mb-3">
          <summary className="link hint w-fit py-3">
            {t({ de: "Spalten zuordnen", en: "Map the columns" })}
          </summary>
          <div className="grid gap-4 pb-3 @xl:grid-cols-2">
            {columns.map((field) => (
              <Answer key={field.path} sourceId={id} field={field} />
            ))}
          </div>
        </details>
      )}
    </section>
  );
}

/** Saves itself, and the preview follows. */
function Answer({
  sourceId,
  field,
  className = "",
}: {
  sourceId: string;
  field: ShownField;
  className?: string;
}): ReactNode {
  const [id, change] = [useId(), useChange()];
  const [chosen, setChosen] = useState<{ value: string; problems?: Problems }>();
  async function choose(value: string): Promise<void> {
    setChosen({ value });
    const { problems } = await change({ sourceId, answers: { [field.path]: value } });
    if (problems) setChosen({ value: String(field.value ?? ""), problems });
  }
  return (
    <div className={`min-w-0 ${className}`}>
      <FieldFrame
        id={id}
        field={{ ...field, isCompact: true }}
        value={chosen?.value ?? field.value}
        isInvalid={false}
        onChange={(value) => choose(String(value ?? ""))}
      >
        <ProblemLines problems={chosen?.problems} />
      </FieldFrame>
    </div>
  );
}
