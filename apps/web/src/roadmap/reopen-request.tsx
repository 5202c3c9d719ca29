"use client";

import Link from "next/link";
import { type ReactNode, useState } from "react";
import { SmallForm } from "@/form/small-form";
import { announceInbox, reviewPath } from "@/inbox/requests";
import { useText } from "@/ui/locale";
import { useAction } from "@/workspace/use-action";

const title = { de: "Angaben ändern", en: "Change the answers" };

interface Props {
  companyId: string;
  /** The request that is waiting. */
  proposalId?: string;
}

export function ReopenRequest({ companyId, proposalId }: Props): ReactNode {
  const t = useText();
  const run = useAction();
  const [hasAsked, setAsked] = useState(false);

  if (proposalId) {
    return (
      <p ref={hasAsked ? takeFocus : undefined} tabIndex={-1} className="card mt-2">
        {t({
          de: "Ihr Änderungswunsch wartet auf eine Freigabe. Bis dahin bleiben die Angaben, wie sie sind.",
          en: "Your request is waiting for a review. Until then the answers stay as they are.",
        })}{" "}
        <Link href={reviewPath(companyId, proposalId)} prefetch={false} className="link">
          {t({ de: "Zur Freigabe", en: "See the review" })}
        </Link>
      </p>
    );
  }
  const label = t({ de: "Was soll sich ändern?", en: "What needs to change?" });
  return (
    <details>
      <summary className="link hint w-fit py-3">{t(title)}</summary>
      <p>
        {t({
          de: "Bis zur Beurkundung lässt sich das Formular wieder öffnen. Dafür ist eine Freigabe nötig; danach senden Sie es erneut ab.",
          en: "Until the deed is signed, the form can be opened again. That needs a review, and afterwards you submit it once more.",
        })}
      </p>
      <SmallForm
        name={t(title)}
        fields={[{ path: "reason", control: "longText", label, optional: false, value: null, notes: [] }]}
        button={t({ de: "Änderung beantragen", en: "Ask for the change" })}
        send={async (values) => {
          const reply = await run("incorporation.reopen", values);
          setAsked(!reply.problems);
          announceInbox();
          return reply;
        }}
      />
    </details>
  );
}

function takeFocus(element: HTMLElement | null): void {
  element?.focus();
}
