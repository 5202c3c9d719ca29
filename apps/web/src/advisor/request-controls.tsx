"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { SmallForm } from "@/form/small-form";
import type { ShownField } from "@/form/types";
import { useText } from "@/ui/locale";
import { localPath, post } from "@/ui/post";
import { RequestButton } from "@/ui/request-button";
import { usePostAndRefresh } from "@/ui/use-post-and-refresh";

export function RequestForm({ companyId, fields }: { companyId: string; fields: ShownField[] }): ReactNode {
  const [t, router] = [useText(), useRouter()];
  return (
    <SmallForm
      name={t({ de: "Neue Anforderung", en: "New request" })}
      fields={fields}
      button={t({ de: "Anforderung prüfen", en: "Review the request" })}
      isPrimary
      send={async (input) => {
        const reply = await post<{ data: { url: string } }>(
          `/api/companies/${companyId}/actions/advisor.prepare_document_request`,
          { input },
        );
        if (reply.data) router.push(localPath(reply.data.url));
        return reply;
      }}
    />
  );
}

interface Props {
  companyId: string;
  requestId: string;
  isHandedIn: boolean;
}

export function HandedInButton({ companyId, requestId, isHandedIn }: Props): ReactNode {
  const [t, send] = [useText(), usePostAndRefresh()];
  return (
    <RequestButton
      className={isHandedIn ? "link min-h-11" : "button mt-3"}
      request={() => send(`/api/companies/${companyId}/requests/${requestId}`, { isHandedIn: !isHandedIn })}
    >
      {t(
        isHandedIn
          ? { de: "Doch noch nicht eingereicht", en: "They are not handed in after all" }
          : { de: "Diese habe ich eingereicht", en: "I have handed these in" },
      )}
    </RequestButton>
  );
}
