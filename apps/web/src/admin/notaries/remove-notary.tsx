"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { useText } from "@/ui/locale";
import { post } from "@/ui/post";
import { RequestButton } from "@/ui/request-button";
import type { Request } from "@/ui/use-request";

export function RemoveNotary({ url, name }: { url: string; name: string }): ReactNode {
  const t = useText();
  const router = useRouter();
  const remove: Request = async () => {
    const reply = await post(url);
    if (!reply.problems) router.replace("/admin/notaries?done=removed");
    return reply;
  };
  return (
    <details className="mt-12 max-w-lg">
      <summary className="link">
        {t({ de: "Aus dem Verzeichnis entfernen", en: "Remove from the directory" })}
      </summary>
      <p className="my-4">
        {t({
          de: "Gründern wird dieses Notariat dann nicht mehr vorgeschlagen. Wer es schon gewählt hat, behält es. Das lässt sich nicht zurücknehmen.",
          en: "Founders will no longer be offered this notary. Whoever has chosen them already keeps them. This cannot be undone.",
        })}
      </p>
      <RequestButton request={remove}>{t({ de: `${name} entfernen`, en: `Remove ${name}` })}</RequestButton>
    </details>
  );
}
