"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { useText } from "@/ui/locale";
import { RequestButton } from "@/ui/request-button";
import type { Request } from "@/ui/use-request";
import { useAction } from "@/workspace/use-action";

interface Props {
  client: { id: string; name: string; isArchived: boolean };
  /** What each would do. `deleting` is absent where documents stand in its way. */
  archiving: string;
  deleting?: string;
  list: string;
}

export function Removal({ client: { id, name, isArchived }, archiving, deleting, list }: Props): ReactNode {
  const t = useText();
  const router = useRouter();
  const act = useAction();
  const remove: Request = async () => {
    const reply = await act("client.delete", { client: id });
    if (!reply.problems) router.replace(list);
    return reply;
  };
  return (
    <details className="mt-8" open={isArchived || undefined}>
      <summary className="link">
        {t(
          isArchived
            ? { de: "Zurückholen oder löschen", en: "Bring back or delete" }
            : { de: "Archivieren oder löschen", en: "Archive or delete" },
        )}
      </summary>
      <p className="mt-4 mb-2 text-sm">{archiving}</p>
      <RequestButton
        request={() => act("client.archive", { client: id, to: isArchived ? "back" : "archive" })}
      >
        {t(
          isArchived
            ? { de: "Aus dem Archiv zurückholen", en: "Bring back from the archive" }
            : { de: "Archivieren", en: "Archive" },
        )}
      </RequestButton>
      <p className="mt-6 mb-2 text-sm">
        {deleting ??
          t({
            de: "Löschen lässt sich der Kunde nicht, weil es zu ihm Rechnungen oder Angebote gibt.",
            en: "The client cannot be deleted, because there are invoices or offers for them.",
          })}
      </p>
      {deleting && (
        <RequestButton request={remove}>{t({ de: `${name} löschen`, en: `Delete ${name}` })}</RequestButton>
      )}
    </details>
  );
}
