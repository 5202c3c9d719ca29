"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { useRefresh } from "@/inbox/use-refresh";
import { useText } from "@/ui/locale";
import { post } from "@/ui/post";
import { Notice } from "../queue/notice";
import { MailLine, type ShownMail } from "./mail-line";

interface Props {
  mails: ShownMail[];
  /** Left out where there are none on any page. */
  total?: string;
  sendsMail: boolean;
}

const queued = {
  de: "Die E-Mail wartet wieder auf den Versand. Scheitert er erneut, erscheint sie wieder in dieser Liste.",
  en: "The email is waiting to be sent again. If that fails too, it returns to this list.",
};

export function MailList({ mails, total, sendsMail }: Props): ReactNode {
  const t = useText();
  const router = useRouter();
  const [outcome, setOutcome] = useState<{ words: string }>();
  useRefresh();

  // A refusal can take the line off the list too, so its words go above the list.
  async function retry(id: string, mayArriveTwice: boolean): Promise<undefined> {
    const { problems } = await post(`/api/admin/deliveries/${id}/resend`, { mayArriveTwice });
    setOutcome({ words: problems?.map(({ message }) => message).join(" ") ?? t(queued) });
    if (problems?.[0]?.code !== "unreachable") router.refresh();
  }

  return (
    <div className="mt-6">
      <Notice occasion={outcome}>{outcome?.words}</Notice>
      {total ? (
        <p className="hint">{t({ de: `Offen: ${total}`, en: `Outstanding: ${total}` })}</p>
      ) : (
        <p className="card max-w-3xl">
          {t({
            de: "Keine E-Mail ist gescheitert, liegen geblieben oder ungewiss.",
            en: "No email has failed, been left behind or is in doubt.",
          })}
        </p>
      )}
      <ul className="mt-2 divide-y divide-line border-line border-y empty:hidden">
        {mails.map((mail) => (
          <MailLine
            key={mail.id}
            mail={mail}
            retry={sendsMail ? (twice) => retry(mail.id, twice) : undefined}
          />
        ))}
      </ul>
    </div>
  );
}
