"use client";

import { type ReactNode, useState } from "react";
import { SmallForm } from "@/form/small-form";
import type { ShownField } from "@/form/types";
import { useText } from "@/ui/locale";
import { useAction } from "@/workspace/use-action";

interface Props {
  name: string;
  fields: ShownField[];
  revision: number;
}

export function DetailsForm({ name, fields, revision }: Props): ReactNode {
  const t = useText();
  const run = useAction();
  const [isSaved, setSaved] = useState(false);
  return (
    <div onInput={() => setSaved(false)}>
      <SmallForm
        name={name}
        fields={fields}
        button={t({ de: "Speichern", en: "Save" })}
        send={async (values) => {
          const reply = await run("roadmap.update_details", values, revision);
          setSaved(!reply.problems);
          return reply;
        }}
      >
        <span role="status" className="hint">
          {isSaved && t({ de: "Gespeichert", en: "Saved" })}
        </span>
      </SmallForm>
    </div>
  );
}
