"use client";

import type { ReactNode } from "react";
import { useText } from "@/ui/locale";
import { RequestButton } from "@/ui/request-button";
import { usePostAndRefresh } from "@/ui/use-post-and-refresh";

export function WithdrawCase({ companyId, kind }: { companyId: string; kind: string }): ReactNode {
  const t = useText();
  const send = usePostAndRefresh();
  return (
    <details className="mt-3">
      <summary className="link text-sm">
        {t({ de: "Doch noch etwas ändern?", en: "Need to change something?" })}
      </summary>
      <p className="mt-2 mb-3">
        {t({
          de: "Solange nichts weitergegeben ist, können Sie die Unterlagen zurückziehen. Ihre Angaben bleiben erhalten.",
          en: "Until anything has been passed on, you can withdraw the documents. Your answers are kept.",
        })}
      </p>
      <RequestButton request={() => send(`/api/companies/${companyId}/cases/withdraw`, { kind })}>
        {t({ de: "Unterlagen zurückziehen", en: "Withdraw the documents" })}
      </RequestButton>
    </details>
  );
}
