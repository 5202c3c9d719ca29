import type { Localized } from "@prokura/core";
import type { CaseMail } from "@prokura/signoff/desk";
import Link from "next/link";
import type { ReactNode } from "react";
import { currentLocale, translator } from "@/server/locale";
import { formatInstant } from "@/ui/instant";

const waiting = { de: "Wartet auf den Versand", en: "Waiting to be sent" };
const states = {
  queued: waiting,
  sending: waiting,
  sent: { de: "Vom Mailserver angenommen", en: "Accepted by the mail server" },
  failed: { de: "Gescheitert", en: "Failed" },
  uncertain: { de: "Ungewiss", en: "Uncertain" },
  not_sent: { de: "Nicht gesendet", en: "Not sent" },
};

export async function Mails({ mails }: { mails: Localized<CaseMail>[] }): Promise<ReactNode> {
  const [t, locale] = await Promise.all([translator(), currentLocale()]);
  if (mails.length === 0) return <p className="hint">{t({ de: "Noch keine.", en: "None yet." })}</p>;
  return (
    <ul className="space-y-2 text-sm">
      {mails.map(({ id, about, state, updatedAt, needsPerson }) => (
        <li key={id}>
          {about}
          <p className="text-muted">
            {needsPerson ? (
              <Link href="/admin/deliveries" prefetch={false} className="link font-semibold text-bad">
                {t(states[state])}
              </Link>
            ) : (
              t(states[state])
            )}{" "}
            · {formatInstant(updatedAt, locale)}
          </p>
        </li>
      ))}
    </ul>
  );
}
