import type { Localized } from "@prokura/core";
import type { ReadyPreview } from "@prokura/signoff";
import Link from "next/link";
import type { ReactNode } from "react";
import { useText } from "@/ui/locale";
import { RequestButton } from "@/ui/request-button";
import { discardPreview } from "./requests";

export function PreviewLine({
  preview,
  company,
}: {
  preview: Localized<ReadyPreview>;
  company: string;
}): ReactNode {
  const t = useText();
  const { id, companyId, title, recipient, isSeveral } = preview;
  const discard = t({ de: "Verwerfen", en: "Discard" });
  const about = [
    company,
    recipient && t({ de: `An ${recipient}`, en: `To ${recipient}` }),
    t({ de: "Noch nicht gesendet", en: "Not sent yet" }),
  ];
  return (
    <div className="flex flex-wrap items-center gap-x-4 rounded-base border border-edge p-4 sm:px-6">
      <div className="min-w-0 flex-1">
        <Link
          href={`/companies/${companyId}/${isSeveral ? "send" : `submissions/${id}`}`}
          prefetch={false}
          className="link font-semibold text-lg/6"
        >
          {title}
        </Link>
        <p className="hint mt-1">{about.filter(Boolean).join(" · ")}</p>
      </div>
      {!isSeveral && (
        <RequestButton
          className="link hint min-h-11"
          label={`${discard}: ${title}`}
          request={() => discardPreview(companyId, id)}
        >
          {discard}
        </RequestButton>
      )}
    </div>
  );
}
