"use client";

import { useRouter } from "next/navigation";
import { type FormEvent, type ReactNode, useState, useTransition } from "react";
import type { ShownField } from "@/form/types";
import { useText } from "@/ui/locale";
import { post } from "@/ui/post";
import { useRequest } from "@/ui/use-request";
import { type Edits, PlainFields } from "./plain-fields";

interface Props {
  companyId: string;
  fields: ShownField[];
  seen: number;
  /** Stands beside the button. */
  children?: ReactNode;
}

export function SettingsForm({ companyId, fields, seen, children }: Props): ReactNode {
  const t = useText();
  const router = useRouter();
  const { busy, problems, run } = useRequest();
  const [edits, setEdits] = useState<Edits>({});
  const [isSaved, setSaved] = useState(false);
  const [, startTransition] = useTransition();
  const isConflict = problems?.[0]?.code === "conflict";

  function save(event: FormEvent): void {
    event.preventDefault();
    run(async () => {
      const sent = edits;
      const reply = await post(`/api/companies/${companyId}/actions/company.update`, { input: sent, seen });
      // After a conflict the page shows what stands now, so that saving again replaces it knowingly.
      if (reply.problems?.[0]?.code === "conflict") router.refresh();
      if (reply.problems) return reply;
      startTransition(() => {
        router.refresh();
        setEdits((now) =>
          Object.fromEntries(Object.entries(now).filter(([path, typed]) => typed !== sent[path])),
        );
        setSaved(true);
      });
      return reply;
    });
  }

  const stored = ({ path, value, options }: ShownField): ReactNode =>
    isConflict &&
    path in edits && (
      <p className="mt-2 font-medium text-sm text-warn">
        {t({ de: "Gespeichert ist jetzt", en: "Stored now" })}:{" "}
        {options?.find((option) => option.value === value)?.label ??
          value ??
          t({ de: "nichts", en: "nothing" })}
      </p>
    );

  return (
    <form onSubmit={save} noValidate className="mt-6">
      <PlainFields
        fields={fields}
        edits={edits}
        problems={problems}
        note={stored}
        onEdit={(next) => {
          setEdits(next);
          setSaved(false);
        }}
      />
      <div className="mt-8 flex flex-wrap items-center gap-4">
        <button type="submit" className="button-primary" aria-disabled={busy}>
          {t({ de: "Speichern", en: "Save" })}
        </button>
        <span role="status" className="font-medium text-good text-sm">
          {isSaved && Object.keys(edits).length === 0 && t({ de: "Gespeichert", en: "Saved" })}
        </span>
        {children}
      </div>
    </form>
  );
}
