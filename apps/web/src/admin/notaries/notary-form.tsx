"use client";

import { useRouter } from "next/navigation";
import { type FormEvent, type ReactNode, useRef, useState } from "react";
import { Choices } from "@/form/notes";
import type { ShownField } from "@/form/types";
import { type Edits, PlainFields } from "@/settings/plain-fields";
import { useText } from "@/ui/locale";
import { post } from "@/ui/post";
import { useRequest } from "@/ui/use-request";

/** Sends only what was typed in, with what those fields held, so that a colleague's change is noticed. */
export function NotaryForm({ url, fields }: { url: string; fields: ShownField[] }): ReactNode {
  const t = useText();
  const router = useRouter();
  const { busy, problems, run } = useRequest();
  const [edits, setEdits] = useState<Edits>({});
  const isSaved = useRef(false);

  function save(event: FormEvent): void {
    event.preventDefault();
    if (isSaved.current) return;
    run(async () => {
      const seen = Object.fromEntries(fields.map(({ path, value }) => [path, value]));
      const reply = await post<{ email: string }>(url, { given: edits, seen });
      // After a conflict the page shows what stands now, so that saving again replaces it knowingly.
      if (reply.problems?.[0]?.code === "conflict") router.refresh();
      isSaved.current = !reply.problems;
      if (reply.email)
        router.push(`/admin/notaries?${new URLSearchParams({ q: reply.email, done: "saved" })}`);
      return reply;
    });
  }

  function note({ path, value, options }: ShownField): ReactNode {
    const problem = problems?.find(({ field }) => field === path);
    if (problem?.code !== "conflict")
      return <Choices choices={problem?.choices} take={(chosen) => setEdits({ ...edits, [path]: chosen })} />;
    const stored = options?.find((option) => option.value === value)?.label ?? value ?? "–";
    return (
      <p className="mt-2 font-medium text-sm text-warn">
        {t({
          de: `Gespeichert ist jetzt: ${stored}. Speichern Sie erneut, um das zu ersetzen.`,
          en: `Stored now: ${stored}. Save again to replace it.`,
        })}
      </p>
    );
  }

  return (
    <form onSubmit={save} noValidate className="mt-6 max-w-2xl">
      <PlainFields fields={fields} edits={edits} onEdit={setEdits} problems={problems} note={note} />
      <button type="submit" className="button-primary mt-8" aria-disabled={busy}>
        {t({ de: "Speichern", en: "Save" })}
      </button>
    </form>
  );
}
