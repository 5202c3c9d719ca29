"use client";

import { useRouter } from "next/navigation";
import { type FormEvent, type ReactNode, useEffect, useState } from "react";
import { focusPath } from "@/form/focus-field";
import type { ShownField } from "@/form/types";
import { discardPreview } from "@/inbox/requests";
import { type Edits, PlainFields } from "@/settings/plain-fields";
import { useText } from "@/ui/locale";
import { localPath, post } from "@/ui/post";
import { useRequest } from "@/ui/use-request";

interface Props {
  companyId: string;
  fields: ShownField[];
  /** What the page has settled, and has no field for. */
  preset?: { role: string };
  /** The preview that the person has come back from, and the field that they came for. */
  draft?: { id: string; change: string };
}

export function InviteForm({ companyId, fields, preset, draft }: Props): ReactNode {
  const t = useText();
  const router = useRouter();
  const { busy, problems, run } = useRequest();
  const [edits, setEdits] = useState<Edits>({});
  const change = draft?.change;

  useEffect(() => {
    if (change) focusPath(change);
  }, [change]);

  function prepare(event: FormEvent): void {
    event.preventDefault();
    run(async () => {
      const input = {
        ...Object.fromEntries(fields.map(({ path, value }) => [path, value])),
        ...edits,
        ...preset,
      };
      const reply = await post<{ data: { url: string } }>(
        `/api/companies/${companyId}/actions/member.prepare_invite`,
        { input },
      );
      if (!reply.data) return reply;
      // Another address makes another draft, and the mistyped one should not go on waiting in the inbox.
      if (draft && !reply.data.url.endsWith(draft.id)) await discardPreview(companyId, draft.id);
      router.push(localPath(reply.data.url));
      return reply;
    });
  }

  return (
    <form onSubmit={prepare} noValidate className="mt-4">
      <PlainFields fields={fields} edits={edits} onEdit={setEdits} problems={problems} />
      <button type="submit" className="button-primary mt-6" aria-disabled={busy}>
        {t({ de: "Einladung prüfen", en: "Review the invitation" })}
      </button>
    </form>
  );
}
