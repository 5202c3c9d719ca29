"use client";

import type { Text } from "@prokura/core";
import { type ReactNode, useState } from "react";
import { useRefresh } from "@/inbox/use-refresh";
import { useText } from "@/ui/locale";
import { usePostAndRefresh } from "@/ui/use-post-and-refresh";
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

const dismissed = {
  de: "Die E-Mail ist von der Liste genommen und wird nicht gesendet.",
  en: "The email is off the list and will not be sent.",
};

export function MailList({ mails, total, sendsMail }: Props): ReactNode {
  const t = useText();
  const send = usePostAndRefresh();
  const [outcome, setOutcome] = useState<{ words: string }>();
  useRefresh();

  // A refusal can take the line off the list too, so its words go above the list.
  async function ask(path: string, body: object, done: Text): Promise<undefined> {
    const { problems } = await send(`/api/admin/deliveries/${path}`, body);
    setOutcome({ words: problems?.map(({ message }) => message).join(" ") ?? t(done) });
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
            retry={
              sendsMail ? (mayArriveTwice) => ask(`${mail.id}/resend`, { mayArriveTwice }, queued) : undefined
            }
            dismiss={() => ask(`${mail.id}/dismiss`, {}, dismissed)}
          />
        ))}
      </ul>
    </div>
  );
}
