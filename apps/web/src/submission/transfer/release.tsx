"use client";

import { useParams } from "next/navigation";
import type { ReactNode } from "react";
import { useText } from "@/ui/locale";
import { RequestButton } from "@/ui/request-button";
import { usePostAndRefresh } from "@/ui/use-post-and-refresh";

export function Release({ endToEndId }: { endToEndId: string }): ReactNode {
  const [t, send, { companyId }] = [useText(), usePostAndRefresh(), useParams<{ companyId: string }>()];
  return (
    <details className="mt-2">
      <summary className="link hint w-fit py-3">
        {t({ de: "Die Bank führt diese Zahlung nicht aus", en: "The bank is not making this payment" })}
      </summary>
      <p className="mb-3 text-sm">
        {t({
          de: "Dann lässt sich die Rechnung neu überweisen. Prokura kann bei der Bank nichts anhalten: Haben Sie die Zahlung dort schon freigegeben, würden Sie doppelt zahlen.",
          en: "The bill can then go into a new transfer. Prokura cannot stop anything at the bank: if you have approved the payment there, you would pay twice.",
        })}
      </p>
      <RequestButton request={() => send(`/api/companies/${companyId}/transfers/release`, { endToEndId })}>
        {t({ de: "Rechnung aus der Überweisung lösen", en: "Release the bill from the transfer" })}
      </RequestButton>
    </details>
  );
}
