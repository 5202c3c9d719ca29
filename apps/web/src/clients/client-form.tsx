"use client";

import Link from "next/link";
import { useRouter } from "next/navigation";
import { type FormEvent, type ReactNode, useState, useTransition } from "react";
import type { ShownField } from "@/form/types";
import { type Edits, PlainFields } from "@/settings/plain-fields";
import { useText } from "@/ui/locale";
import { localPath, type Reply } from "@/ui/post";
import { useRequest } from "@/ui/use-request";
import { useAction } from "@/workspace/use-action";

interface Props {
  fields: ShownField[];
  /** Absent for a new client. */
  stored?: { id: string; revision: number };
  back: string;
}

export function ClientForm({ fields, stored, back }: Props): ReactNode {
  const t = useText();
  const router = useRouter();
  const act = useAction();
  const { busy, problems, run } = useRequest();
  const [isLeaving, leave] = useTransition();
  const [edits, setEdits] = useState<Edits>({});
  // The page is drawn again after each change, but what was typed rests on how things stood when typing began.
  const [seen, setSeen] = useState<number>();

  function save(event: FormEvent): void {
    event.preventDefault();
    if (isLeaving) return;
    // Left out, these two would follow from the VAT ID and the kind, and not be what the form shows.
    const shown = fields.filter(
      ({ path }) => (path === "country" && !stored) || (path === "format" && edits.kind),
    );
    const input = { ...Object.fromEntries(shown.map(({ path, value }) => [path, value])), ...edits };
    run(async () => {
      const reply: Reply<{ data: { url: string } }> = stored
        ? await act("client.update", { client: stored.id, ...input }, seen)
        : await act("client.create", input);
      if (reply.problems?.[0]?.code === "conflict") setSeen(stored?.revision);
      const { data } = reply;
      if (data) leave(() => router.replace(`${localPath(data.url)}?view=saved`));
      return reply;
    });
  }

  const storedNow = ({ path, value }: ShownField): ReactNode =>
    problems?.[0]?.code === "conflict" &&
    path in edits && (
      <p className="mt-2 font-medium text-sm text-warn">
        {t({ de: `Gespeichert ist jetzt: ${value ?? "nichts"}`, en: `Stored now: ${value ?? "nothing"}` })}
      </p>
    );

  return (
    <form onSubmit={save} noValidate autoComplete="off" className="mt-6">
      <PlainFields
        fields={fields}
        edits={edits}
        problems={problems}
        note={storedNow}
        onEdit={(next) => {
          setEdits(next);
          setSeen(seen ?? stored?.revision);
        }}
      />
      <div className="mt-8 flex items-center gap-4">
        <button type="submit" className="button-primary" aria-disabled={busy || isLeaving}>
          {t(stored ? { de: "Speichern", en: "Save" } : { de: "Kunden anlegen", en: "Add the client" })}
        </button>
        <Link href={back} prefetch={false} className="link">
          {t({ de: "Abbrechen", en: "Cancel" })}
        </Link>
      </div>
    </form>
  );
}
