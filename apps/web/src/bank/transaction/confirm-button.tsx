"use client";

import type { ReactNode } from "react";
import { focusPath } from "@/form/focus-field";
import { recordTitleId } from "@/invoice/looks";
import { useText } from "@/ui/locale";
import { RequestButton } from "@/ui/request-button";
import type { Request } from "@/ui/use-request";
import { useAction } from "@/workspace/use-action";

/** It confirms the transaction as the page shows it, and is refused if that has changed since. */
export function ConfirmButton({ id, drawnAt }: { id: string; drawnAt: number }): ReactNode {
  const t = useText();
  const act = useAction();
  const confirm: Request = async () => {
    const reply = await act("transaction.verify", { transaction: id }, drawnAt);
    if (!reply.problems) focusPath(recordTitleId);
    return reply;
  };
  return (
    <RequestButton className="button-primary" request={confirm}>
      {t({ de: "Bestätigen", en: "Confirm" })}
    </RequestButton>
  );
}
