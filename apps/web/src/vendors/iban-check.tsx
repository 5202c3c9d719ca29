"use client";

import type { IbanStanding, Localized } from "@prokura/core";
import { formatDay } from "@prokura/core/pure";
import { useParams } from "next/navigation";
import { type ReactNode, useRef } from "react";
import { useText } from "@/ui/locale";
import { RequestButton } from "@/ui/request-button";
import { usePostAndRefresh } from "@/ui/use-post-and-refresh";

interface Props {
  account: Localized<IbanStanding>;
  mayCheck: boolean;
  className?: string;
}

const advice = {
  first: {
    de: "Vergleichen Sie sie mit einer Quelle, der Sie trauen, etwa dem Vertrag oder der Website des Lieferanten.",
    en: "Compare it with a source that you trust, such as the contract or the vendor's website.",
  },
  changed: {
    de: "Gefälschte Rechnungen sehen genau so aus. Rufen Sie den Lieferanten unter einer Nummer an, die Sie schon kannten, nicht unter der auf der Rechnung.",
    en: "Forged bills look just like this. Call the vendor on a number that you knew before, not the one on the bill.",
  },
};

/** An IBAN with how far it can be trusted, and the only way to record that it has been checked. */
export function IbanCheck({ account, mayCheck, className = "" }: Props): ReactNode {
  const { vendorId, iban, source, checkedOn, earlier } = account;
  const [t, send, { companyId }] = [useText(), usePostAndRefresh(), useParams<{ companyId: string }>()];
  const status = useRef<HTMLParagraphElement>(null);
  const frame = earlier
    ? "rounded-base border-2 border-bad p-4"
    : checkedOn
      ? ""
      : "border-warn border-l-2 pl-4";

  async function check(): ReturnType<typeof send> {
    const reply = await send(`/api/companies/${companyId}/vendors/${vendorId}/check-iban`, { iban });
    if (!reply.problems) status.current?.focus();
    return reply;
  }

  return (
    <div className={`${frame} ${className}`}>
      {earlier && (
        <p className="font-semibold text-bad">
          {t({ de: "Die IBAN hat sich geändert", en: "The IBAN has changed" })}
        </p>
      )}
      <p className="font-medium text-lg">{iban}</p>
      {earlier && (
        <p className="hint">
          {earlier.label}: {earlier.iban}
        </p>
      )}
      <p
        ref={status}
        tabIndex={-1}
        aria-live="polite"
        className={`font-medium text-sm ${checkedOn ? "text-good" : "text-warn"}`}
      >
        {checkedOn
          ? t({ de: `Geprüft am ${formatDay(checkedOn)}`, en: `Checked on ${formatDay(checkedOn)}` })
          : `${t({ de: "Noch nicht geprüft.", en: "Not checked yet." })} ${source}`}
      </p>
      {!checkedOn && mayCheck && (
        <>
          <p className="mt-1 mb-3 text-sm">{t(earlier ? advice.changed : advice.first)}</p>
          <RequestButton request={check}>
            {t({ de: "Ich habe diese IBAN geprüft", en: "I have checked this IBAN" })}
          </RequestButton>
        </>
      )}
    </div>
  );
}
