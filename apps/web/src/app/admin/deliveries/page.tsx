import { localize } from "@prokura/core";
import { listUndelivered } from "@prokura/signoff/queue";
import type { ReactNode } from "react";
import { AdminPage } from "@/admin/admin-page";
import { MailList } from "@/admin/deliveries/mail-list";
import { elapsed } from "@/admin/queue/elapsed";
import { countWords } from "@/admin/queue/words";
import { application } from "@/server/application";
import { currentLocale, translator } from "@/server/locale";
import { titled } from "@/server/page";
import { requireStaff } from "@/server/staff";
import { PageLinks } from "@/ui/page-links";

interface Props {
  searchParams: Promise<Record<string, unknown>>;
}

const title = { de: "Zustellungen", en: "Deliveries" };
export const generateMetadata = titled(title);

export default async function Deliveries({ searchParams }: Props): Promise<ReactNode> {
  const staff = await requireStaff();
  const [{ after }, t, locale] = await Promise.all([searchParams, translator(), currentLocale()]);
  const { platform } = application();
  const { mails, total, next } = await listUndelivered(platform, staff, String(after ?? ""));
  const sendsMail = platform.settings.smtp !== undefined;
  return (
    <AdminPage title={t(title)}>
      <p className="mt-2 max-w-3xl text-muted">
        {t({
          de: "E-Mails, die nicht oder vielleicht nicht hinausgegangen sind, die neueste zuerst. Ihr Inhalt wird hier nicht gezeigt.",
          en: "Emails that did not go out, or may not have, the latest first. Their contents are not shown here.",
        })}
      </p>
      {!sendsMail && (
        <p className="mt-4 max-w-3xl rounded-base bg-tint px-4 py-3">
          {t({
            de: "In dieser Installation ist kein Mailserver eingerichtet, daher geht keine E-Mail hinaus. Sobald SMTP_URL gesetzt ist, können Sie hier senden, was liegen geblieben ist.",
            en: "No mail server is set up in this installation, so no email goes out. Once SMTP_URL is set, you can send from here what was left behind.",
          })}
        </p>
      )}
      <MailList
        key={String(after)}
        mails={mails.map((mail) => ({ ...localize(mail, locale), age: elapsed(mail.updatedAt, locale) }))}
        total={total.count === 0 ? undefined : countWords(total)}
        sendsMail={sendsMail}
      />
      <PageLinks
        first={after ? "/admin/deliveries" : undefined}
        next={next && `/admin/deliveries?after=${next}`}
      />
    </AdminPage>
  );
}
