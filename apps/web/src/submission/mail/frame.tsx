import type { Localized } from "@prokura/core";
import type { MailView } from "@prokura/signoff";
import type { ReactNode } from "react";
import { translator } from "@/server/locale";
import { pressSend } from "./actions";
import { MailChoice } from "./choice";
import { isUnusual } from "./contents";

export type ShownMail = Localized<MailView>;

/** What the page of one mail and the page of several share: the ticks, and what came of the last press. */
export function MailFrame({
  companyId,
  mails,
  children,
}: {
  companyId: string;
  mails: ShownMail[];
  children: ReactNode;
}): ReactNode {
  const sendable = mails.flatMap((view) =>
    view.stage === "draft" && view.ready
      ? [{ id: view.id, hash: view.hash, isPlain: view.warnings.length === 0 && !isUnusual(view) }]
      : [],
  );
  const titles = mails.flatMap((view) => (view.stage === "gone" ? [] : [[view.id, view.title]]));
  return (
    <MailChoice
      sendable={sendable}
      titles={Object.fromEntries(titles)}
      press={pressSend.bind(null, companyId)}
    >
      {children}
    </MailChoice>
  );
}

export async function NoMailServer(): Promise<ReactNode> {
  const t = await translator();
  return (
    <p className="card mt-6 border-warn border-l-4">
      {t({
        de: "Diese Installation versendet keine E-Mails, also wird nichts gesendet. Sie bekommen Text und Anhang als Dateien und geben sie selbst weiter.",
        en: "This installation sends no email, so nothing will be sent. You get text and attachment as files, and pass them on yourself.",
      })}
    </p>
  );
}
